#include "encoders/llvm/instructions.h"
#include "encoders/semantics/integer_bits.h"
#include "encoders/semantics/integer_compare.h"

#include <llvm/IR/Instructions.h>
#include <llvm/IR/Operator.h>

namespace assay {
namespace {

using llvm::Instruction;

IntegerFlags flagsOf(const Instruction& instruction) {
  IntegerFlags flags;
  if (llvm::isa<llvm::OverflowingBinaryOperator, llvm::TruncInst>(instruction)) {
    flags.noUnsignedWrap = instruction.hasNoUnsignedWrap();
    flags.noSignedWrap = instruction.hasNoSignedWrap();
  }
  flags.exact = llvm::isa<llvm::PossiblyExactOperator>(instruction) && instruction.isExact();
  if (const auto* disjunction = llvm::dyn_cast<llvm::PossiblyDisjointInst>(&instruction))
    flags.disjoint = disjunction->isDisjoint();
  return flags;
}

IntegerPredicate predicateOf(const llvm::ICmpInst& comparison) {
  switch (comparison.getPredicate()) {
  case llvm::CmpInst::ICMP_EQ: return IntegerPredicate::Eq;
  case llvm::CmpInst::ICMP_NE: return IntegerPredicate::Ne;
  case llvm::CmpInst::ICMP_UGT: return IntegerPredicate::Ugt;
  case llvm::CmpInst::ICMP_UGE: return IntegerPredicate::Uge;
  case llvm::CmpInst::ICMP_ULT: return IntegerPredicate::Ult;
  case llvm::CmpInst::ICMP_ULE: return IntegerPredicate::Ule;
  case llvm::CmpInst::ICMP_SGT: return IntegerPredicate::Sgt;
  case llvm::CmpInst::ICMP_SGE: return IntegerPredicate::Sge;
  case llvm::CmpInst::ICMP_SLT: return IntegerPredicate::Slt;
  case llvm::CmpInst::ICMP_SLE: return IntegerPredicate::Sle;
  default: llvm_unreachable("not an integer predicate");
  }
}

template <IntegerOp Operation> Value encodeBinary(Frame& frame, const Instruction& instruction) {
  const Value left = frame.operand(instruction, 0);
  const Value right = frame.operand(instruction, 1);
  return integerOperation(frame.execution(), Operation, flagsOf(instruction), left, right,
                          frame.nameOf(instruction));
}

Value encodeCompare(Frame& frame, const Instruction& instruction) {
  const auto& comparison = llvm::cast<llvm::ICmpInst>(instruction);
  const Value left = addressesOf(frame, frame.operand(instruction, 0));
  const Value right = addressesOf(frame, frame.operand(instruction, 1));
  const auto compareLanes = [&](Lane first, Lane second) {
    return compare(predicateOf(comparison), first, second, comparison.hasSameSign());
  };
  return mapLanes(frame.typeOf(instruction), compareLanes, left, right);
}

Value encodeResize(Frame& frame, const Instruction& instruction) {
  const unsigned width = instruction.getType()->getScalarSizeInBits();
  const auto resize = [&](Lane lane) {
    switch (instruction.getOpcode()) {
    case Instruction::Trunc: return truncate(lane, width, flagsOf(instruction));
    case Instruction::ZExt: return zeroExtend(lane, width, instruction.hasNonNeg());
    default: return signExtend(lane, width);
    }
  };
  return mapLanes(frame.typeOf(instruction), resize, frame.operand(instruction, 0));
}

constexpr InstructionRow rows[] = {
    {Instruction::Add, encodeBinary<IntegerOp::Add>},
    {Instruction::Sub, encodeBinary<IntegerOp::Sub>},
    {Instruction::Mul, encodeBinary<IntegerOp::Mul>},
    {Instruction::UDiv, encodeBinary<IntegerOp::UDiv>},
    {Instruction::SDiv, encodeBinary<IntegerOp::SDiv>},
    {Instruction::URem, encodeBinary<IntegerOp::URem>},
    {Instruction::SRem, encodeBinary<IntegerOp::SRem>},
    {Instruction::Shl, encodeBinary<IntegerOp::Shl>},
    {Instruction::LShr, encodeBinary<IntegerOp::LShr>},
    {Instruction::AShr, encodeBinary<IntegerOp::AShr>},
    {Instruction::And, encodeBinary<IntegerOp::And>},
    {Instruction::Or, encodeBinary<IntegerOp::Or>},
    {Instruction::Xor, encodeBinary<IntegerOp::Xor>},
    {Instruction::ICmp, encodeCompare},
    {Instruction::Trunc, encodeResize},
    {Instruction::ZExt, encodeResize},
    {Instruction::SExt, encodeResize},
};

} // namespace

llvm::ArrayRef<InstructionRow> integerInstructions() { return rows; }

} // namespace assay
