// The terms let a sum fuse with a product that they show as its operand. A later pass can also
// bring the two together across a phi, memory or a call, so such a pair must not be new.

#include "encoders/llvm/changes/unseen_changes.h"
#include "encoders/llvm/surroundings.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Operator.h>

#include <map>

namespace assay {
namespace {

using llvm::Instruction;
namespace id = llvm::Intrinsic;

bool callsOneOf(const Instruction& instruction, std::initializer_list<id::ID> intrinsics) {
  const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
  return call != nullptr && llvm::is_contained(intrinsics, call->getIntrinsicID());
}

/// Whether it calls C's function of that name, for any float type.
bool callsLibrary(const Instruction& instruction, llvm::StringRef name, unsigned arity) {
  const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
  if (call == nullptr || !llvm::isa<llvm::FPMathOperator>(call) || call->arg_size() != arity)
    return false;
  llvm::StringRef suffix = call->getCalledOperand()->getName();
  return suffix.consume_front(name) && llvm::is_contained({"", "f", "l"}, suffix);
}

bool isProduct(const Instruction& instruction) {
  return instruction.getOpcode() == Instruction::FMul ||
         callsOneOf(instruction, {id::vp_fmul, id::vector_reduce_fmul, id::vp_reduce_fmul});
}

bool isSum(const Instruction& instruction) {
  return instruction.getOpcode() == Instruction::FAdd ||
         instruction.getOpcode() == Instruction::FSub ||
         callsOneOf(instruction, {id::fma, id::fmuladd, id::vp_fadd, id::vp_fsub, id::vp_fma,
                                  id::vp_fmuladd, id::vector_reduce_fadd, id::vp_reduce_fadd});
}

/// Whether a pass may write it as a product, as with `x / 0.5` or `pow(x, 2.0)`.
bool mayBecomeProduct(const Instruction& instruction) {
  if (instruction.getOpcode() == Instruction::FDiv || callsOneOf(instruction, {id::vp_fdiv}))
    return true;
  if (callsOneOf(instruction, {id::fma, id::fmuladd, id::vp_fma, id::vp_fmuladd}) ||
      callsLibrary(instruction, "fma", 3)) {
    const auto* addend = llvm::dyn_cast<llvm::Constant>(instruction.getOperand(2));
    return addend != nullptr && addend->isZeroValue();
  }
  return callsOneOf(instruction, {id::pow, id::powi, id::ldexp}) ||
         callsLibrary(instruction, "pow", 2) || callsLibrary(instruction, "ldexp", 2) ||
         callsLibrary(instruction, "scalbn", 2);
}

bool isFence(const Instruction& instruction) {
  return callsOneOf(instruction, {id::arithmetic_fence});
}

bool isArithmetic(const Instruction& instruction) {
  return isProduct(instruction) || mayBecomeProduct(instruction) || isSum(instruction);
}

bool contracts(const Instruction& instruction) {
  return isArithmetic(instruction) && instruction.hasAllowContract();
}

/// Whether a pass could find that the result is an operand, as in `x * 1.0` or `x + -0.0`.
bool mayPassOn(const Instruction& instruction) {
  if (!llvm::isa<llvm::BinaryOperator>(instruction) || !isArithmetic(instruction))
    return !llvm::isa<llvm::CmpInst, llvm::FPToSIInst, llvm::FPToUIInst>(instruction) &&
           !isFence(instruction);
  return llvm::any_of(instruction.operand_values(), [&](const llvm::Value* operand) {
    const auto* number = llvm::dyn_cast<llvm::Constant>(operand);
    if (number != nullptr && number->getType()->isVectorTy())
      number = number->getSplatValue();
    const auto* scalar = llvm::dyn_cast_if_present<llvm::ConstantFP>(number);
    if (scalar == nullptr)
      return number == nullptr && llvm::isa<llvm::Constant>(operand);
    return isSum(instruction) ? scalar->isZero()
                              : scalar->isExactlyValue(1) || scalar->isExactlyValue(-1);
  });
}

/// Whether the terms of its result are those of its operands.
bool isSeenThrough(const Instruction& instruction) {
  if (llvm::isa<llvm::ExtractElementInst, llvm::InsertElementInst>(instruction))
    return llvm::isa<llvm::ConstantInt>(instruction.getOperand(instruction.getNumOperands() - 1));
  return llvm::isa<llvm::UnaryOperator, llvm::ShuffleVectorInst, llvm::ExtractValueInst,
                   llvm::InsertValueInst>(instruction) ||
         callsOneOf(instruction, {id::vector_interleave2, id::vector_deinterleave2,
                                  id::vector_reverse, id::vector_extract, id::vector_insert});
}

using Test = llvm::function_ref<bool(const Instruction&)>;

/// Whether such a product may become an operand of such a sum, by a way that the terms do not show.
bool meetUnseen(const llvm::Function& function, Test products, Test sums) {
  llvm::SetVector<std::pair<const Instruction*, unsigned>> carriers; // With 1 if by such a way.
  for (const Instruction& instruction : llvm::instructions(function))
    if ((isProduct(instruction) || mayBecomeProduct(instruction)) && products(instruction))
      carriers.insert({&instruction, isProduct(instruction) ? 0 : 1});
  bool isInMemory = false;
  for (std::size_t next = 0; next < carriers.size(); ++next) {
    const auto [carrier, isUnseen] = carriers[next];
    for (const llvm::User* used : carrier->users()) {
      const auto& user = *llvm::cast<Instruction>(used);
      if (isUnseen != 0 && isSum(user) && sums(user))
        return true;
      if (mayPassOn(user))
        carriers.insert({&user, isSeenThrough(user) ? isUnseen : 1});
      if (user.mayWriteToMemory() && !std::exchange(isInMemory, true))
        for (const Instruction& reader : llvm::instructions(function))
          if (reader.mayReadFromMemory())
            carriers.insert({&reader, 1});
    }
  }
  return false;
}

/// What is computed, to some depth, without flags or the order of operands.
std::size_t shapeOf(const llvm::Value& value, unsigned depth = 3) {
  if (const auto* argument = llvm::dyn_cast<llvm::Argument>(&value))
    return llvm::hash_combine('a', argument->getArgNo());
  if (const auto* number = llvm::dyn_cast<llvm::ConstantFP>(&value))
    return llvm::hash_value(number->getValue());
  if (const auto* number = llvm::dyn_cast<llvm::ConstantInt>(&value))
    return llvm::hash_value(number->getValue());
  if (llvm::isa<llvm::GlobalValue>(value))
    return llvm::hash_value(value.getName());
  std::size_t operands = 0;
  if (const auto* instruction = llvm::dyn_cast<Instruction>(&value); instruction && depth > 0)
    // A wide phi or call would be dear to follow.
    for (const llvm::Value* operand : instruction->operand_values())
      operands += shapeOf(*operand, instruction->getNumOperands() > 4 ? 0 : depth - 1);
  return llvm::hash_combine(value.getValueID(), operands);
}

} // namespace

void checkContraction(const Frame& target) {
  const llvm::Function& function = target.function();
  if (!meetUnseen(function, contracts, contracts))
    return;
  if (llvm::any_of(llvm::instructions(target.surroundings().source()), isFence))
    return ruleOutProof(target, "a fence may have kept a product from a sum that has `contract`");
  std::map<std::size_t, bool> alwaysContracts; // By shape.
  for (const Instruction& instruction : llvm::instructions(target.surroundings().source()))
    if (isArithmetic(instruction))
      alwaysContracts.try_emplace(shapeOf(instruction), true).first->second &=
          contracts(instruction);
  if (llvm::all_of(llvm::make_second_range(alwaysContracts), std::identity()))
    return;
  const auto gains = [&](const Instruction& instruction) {
    if (!contracts(instruction))
      return false;
    const auto found = alwaysContracts.find(shapeOf(instruction));
    return found == alwaysContracts.end() || !found->second;
  };
  if (meetUnseen(function, gains, contracts) || meetUnseen(function, contracts, gains))
    ruleOutProof(target,
                 "`contract` may be new on a product or a sum that a pass can bring together");
}

} // namespace assay
