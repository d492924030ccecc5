#include "encoders/llvm/in_range.h"

#include "encoders/llvm/changes/globals.h"
#include "encoders/llvm/surroundings.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Operator.h>
#include <llvm/Support/ScopedPrinter.h>

#include <algorithm>
#include <set>

namespace assay {
namespace {

/// By the global and the bytes in it, since passes rewrite the indices.
std::string describe(const llvm::GEPOperator& address, const llvm::DataLayout& layout) {
  llvm::APInt offset(layout.getIndexTypeSizeInBits(address.getType()), 0);
  const llvm::Value& base = *address.getPointerOperand();
  if (!base.hasName() || !address.accumulateConstantOffset(layout, offset))
    return llvm::to_string(address);
  const llvm::ConstantRange range = address.getInRange()->sextOrTrunc(offset.getBitWidth());
  return base.getName().str() + llvm::to_string(range.add(offset));
}

/// `withTables` adds those in the constant globals that the function may load from.
std::set<std::string> rangesIn(const llvm::Function& function, bool withTables = false) {
  llvm::SmallSetVector<const llvm::User*, 8> constants;
  const auto addOperands = [&](const llvm::User& user) {
    for (const llvm::Value* operand : user.operand_values())
      if (llvm::isa<llvm::ConstantExpr, llvm::ConstantAggregate>(operand) ||
          (withTables && contentsOf(llvm::dyn_cast<llvm::GlobalValue>(operand)) != nullptr))
        constants.insert(llvm::cast<llvm::User>(operand));
  };
  llvm::for_each(llvm::instructions(function), addOperands);
  std::set<std::string> ranges;
  for (std::size_t next = 0; next != constants.size();) {
    const llvm::User& constant = *constants[next++];
    addOperands(constant);
    if (const auto* address = llvm::dyn_cast<llvm::GEPOperator>(&constant);
        address != nullptr && address->getInRange())
      ranges.insert(describe(*address, function.getDataLayout()));
  }
  return ranges;
}

const llvm::Value* withoutStep(const llvm::Value* pointer) {
  const auto* step = llvm::dyn_cast<llvm::GetElementPtrInst>(pointer);
  return step != nullptr ? step->getPointerOperand() : pointer;
}

/// Whether the instruction could break the range of a pointer, rather than only hand it on.
bool mayBreakRange(const llvm::Instruction& instruction) {
  if (const auto* store = llvm::dyn_cast<llvm::StoreInst>(&instruction))
    return !llvm::isa<llvm::Argument, llvm::AllocaInst, llvm::GlobalValue>(
        withoutStep(store->getPointerOperand()));
  if (llvm::isa<llvm::ICmpInst, llvm::PtrToIntInst, llvm::PtrToAddrInst>(instruction))
    return instruction.getOperand(0)->getType()->isPtrOrPtrVectorTy();
  return instruction.mayReadOrWriteMemory();
}

} // namespace

void noteRanges(const Frame& source) {
  const auto instructions = llvm::instructions(source.function());
  if (llvm::any_of(instructions, mayBreakRange) &&
      !rangesIn(source.function(), llvm::any_of(instructions, llvm::IsaPred<llvm::LoadInst>))
           .empty())
    source.execution().approximate(Approximation::Kind::Fewer, "the UB of `inrange`");
}

void checkNewRanges(const Frame& target) {
  if (const std::set<std::string> ranges = rangesIn(target.function());
      !ranges.empty() && !std::ranges::includes(rangesIn(target.surroundings().source()), ranges))
    target.execution().approximate(Approximation::Kind::Fewer, "`inrange` in the target alone");
}

} // namespace assay
