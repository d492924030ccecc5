#include "edits.h"

#include <llvm/IR/IntrinsicInst.h>

namespace assay::fuzz {
namespace {

using llvm::Instruction;
using llvm::Value;

/// (x op y) op z as x op (y op z), or a product of a sum as a sum of products.
Value* regroup(llvm::BinaryOperator& outer, Maker& m) {
  const unsigned side = outer.isCommutative() ? m.dice.below(2) : 0;
  const auto* inner = dyn_cast<llvm::BinaryOperator>(outer.getOperand(side));
  if (inner == nullptr)
    return nullptr;
  Value* x = inner->getOperand(0);
  Value* y = inner->getOperand(1);
  Value* z = outer.getOperand(1 - side);
  const Instruction::BinaryOps op = outer.getOpcode();
  if (inner->getOpcode() == op && outer.isAssociative())
    return m.CreateBinOp(op, x, m.CreateBinOp(op, y, z));
  const bool isSum =
      inner->getOpcode() == Instruction::Add || inner->getOpcode() == Instruction::Sub;
  if (!((op == Instruction::Mul || op == Instruction::Shl) && isSum) &&
      !((op == Instruction::And || outer.isShift()) && inner->isBitwiseLogicOp()))
    return nullptr;
  Value* first = m.CreateBinOp(op, x, z);
  return m.CreateBinOp(inner->getOpcode(), first, m.CreateBinOp(op, y, z));
}

/// An operation on a select as a select of operations.
Value* intoArms(llvm::BinaryOperator& outer, Maker& m) {
  const unsigned side = m.dice.below(2);
  auto* choice = dyn_cast<llvm::SelectInst>(outer.getOperand(side));
  if (choice == nullptr)
    return nullptr;
  const auto on = [&](Value* arm) {
    Instruction* copy = m.Insert(outer.clone());
    copy->setOperand(side, arm);
    return copy;
  };
  const std::array arms{on(choice->getTrueValue()), on(choice->getFalseValue())};
  return m.CreateSelect(choice->getCondition(), arms[0], arms[1]);
}

Value* restateBinary(llvm::BinaryOperator& instruction, Maker& m) {
  if (Value* other = m.dice.percent(70) ? regroup(instruction, m) : nullptr)
    return other;
  if (Value* other = intoArms(instruction, m))
    return other;
  Value* x = instruction.getOperand(0);
  Value* y = instruction.getOperand(1);
  llvm::Type* type = x->getType();
  const auto number = [&](unsigned value) { return llvm::ConstantInt::get(type, value); };
  const bool isBit = type->isIntOrIntVectorTy(1);
  const bool first = m.dice.percent(50);
  const auto both = [&](Instruction::BinaryOps outer, Instruction::BinaryOps left,
                        Instruction::BinaryOps right) {
    Value* part = m.CreateBinOp(left, x, y);
    return m.CreateBinOp(outer, part, m.CreateBinOp(right, x, y));
  };
  switch (instruction.getOpcode()) {
  case Instruction::Add:
    return x == y && !isBit ? m.CreateShl(x, 1)
           : first          ? m.CreateSub(x, m.CreateNeg(y))
                            : both(Instruction::Add, Instruction::Or, Instruction::And);
  case Instruction::Sub:
    return first ? m.CreateAdd(x, m.CreateNeg(y)) : m.CreateNot(m.CreateAdd(m.CreateNot(x), y));
  case Instruction::Mul:
    return first ? m.CreateSub(m.CreateMul(x, m.CreateAdd(y, number(1))), x)
                 : m.CreateNeg(m.CreateMul(m.CreateNeg(x), y));
  case Instruction::And:
    return isBit ? m.CreateLogicalAnd(x, y) : m.CreateSub(x, m.CreateAnd(x, m.CreateNot(y)));
  case Instruction::Or:
    return isBit ? m.CreateLogicalOr(x, y) : m.CreateXor(x, m.CreateAnd(y, m.CreateNot(x)));
  case Instruction::Xor:
    return isBit ? m.CreateICmpNE(x, y) : both(Instruction::Sub, Instruction::Or, Instruction::And);
  case Instruction::Shl: return m.CreateMul(x, m.CreateShl(number(1), y));
  case Instruction::LShr: return m.CreateUDiv(x, m.CreateShl(number(1), y));
  case Instruction::AShr: return m.CreateNot(m.CreateAShr(m.CreateNot(x), y));
  case Instruction::URem: return m.CreateSub(x, m.CreateMul(m.CreateUDiv(x, y), y));
  case Instruction::SRem: return m.CreateSub(x, m.CreateMul(m.CreateSDiv(x, y), y));
  case Instruction::UDiv: return m.CreateExactUDiv(m.CreateSub(x, m.CreateURem(x, y)), y);
  default: return m.CreateExactSDiv(m.CreateSub(x, m.CreateSRem(x, y)), y);
  }
}

Value* restateSelect(llvm::SelectInst& choice, Maker& m) {
  Value* condition = choice.getCondition();
  Value* ifTrue = choice.getTrueValue();
  Value* ifFalse = choice.getFalseValue();
  if (m.dice.percent(50) || lengthOf(*condition->getType()) != lengthOf(*choice.getType()))
    return m.CreateSelect(m.CreateNot(condition), ifFalse, ifTrue);
  Value* mask = m.CreateSExt(condition, choice.getType());
  return m.CreateXor(ifFalse, m.CreateAnd(mask, m.CreateXor(ifTrue, ifFalse)));
}

/// A shuffle as one extraction and one insertion for each lane.
Value* laneByLane(llvm::ShuffleVectorInst& shuffle, Maker& m) {
  const int count = lengthOf(*shuffle.getOperand(0)->getType());
  Value* result = llvm::PoisonValue::get(shuffle.getType());
  for (auto [lane, index] : llvm::enumerate(shuffle.getShuffleMask()))
    if (index >= 0)
      result = m.CreateInsertElement(
          result, m.CreateExtractElement(shuffle.getOperand(index / count), index % count), lane);
  return result;
}

/// The freeze of an operation as the operation, without flags, on frozen operands.
Value* freezeEarlier(llvm::FreezeInst& freeze, Maker& m) {
  auto* inner = dyn_cast<Instruction>(freeze.getOperand(0));
  if (!llvm::isa_and_present<llvm::BinaryOperator, llvm::CastInst, llvm::ICmpInst, llvm::SelectInst,
                             llvm::ShuffleVectorInst>(inner))
    return nullptr;
  Instruction* copy = inner->clone();
  copy->dropPoisonGeneratingFlags();
  for (llvm::Use& use : copy->operands())
    if (m.dice.percent(85))
      use.set(m.CreateFreeze(use.get()));
  return m.Insert(copy);
}

} // namespace

Value* restate(Instruction& instruction, Maker& m) {
  if (auto* binary = dyn_cast<llvm::BinaryOperator>(&instruction))
    return restateBinary(*binary, m);
  if (auto* choice = dyn_cast<llvm::SelectInst>(&instruction))
    return restateSelect(*choice, m);
  if (auto* shuffle = dyn_cast<llvm::ShuffleVectorInst>(&instruction))
    return laneByLane(*shuffle, m);
  if (auto* freeze = dyn_cast<llvm::FreezeInst>(&instruction))
    return freezeEarlier(*freeze, m);
  if (auto* comparison = dyn_cast<llvm::ICmpInst>(&instruction)) {
    Value* x = comparison->getOperand(0);
    Value* y = comparison->getOperand(1);
    return m.dice.percent(50) ? m.CreateICmp(comparison->getSwappedPredicate(), y, x)
                              : m.CreateNot(m.CreateICmp(comparison->getInversePredicate(), x, y));
  }
  if (auto* extreme = dyn_cast<llvm::MinMaxIntrinsic>(&instruction)) {
    Value* x = extreme->getLHS();
    Value* y = extreme->getRHS();
    return m.CreateSelect(m.CreateICmp(extreme->getPredicate(), x, y), x, y);
  }
  return nullptr;
}

Value* disguise(Value* value, Maker& m) {
  llvm::Type* type = value->getType();
  Value* other = m.operand(type);
  switch (m.dice.below(7)) {
  case 0: return m.CreateSub(m.CreateAdd(value, other), other);
  case 1: return m.CreateXor(m.CreateXor(value, other), other);
  case 2: return m.CreateAnd(value, m.CreateOr(value, other));
  case 3: return m.CreateSelect(m.operand(m.getInt1Ty()), value, value);
  case 4: return m.CreateSelect(m.CreateICmpEQ(value, other), other, value);
  case 5: return m.CreateNot(m.CreateNot(value));
  default:
    return m.CreateTrunc(m.CreateIntCast(value,
                                         type->getWithNewBitWidth(type->getScalarSizeInBits() + 1),
                                         m.dice.percent(50)),
                         type);
  }
}

} // namespace assay::fuzz
