#include "encoders/llvm/float_context.h"
#include "encoders/llvm/instructions.h"
#include "encoders/term/build.h"

#include <llvm/IR/Instructions.h>

namespace assay {
namespace {

using llvm::Instruction;

/// Calls `function` with the operations for the first operand's format and one lane of it.
template <class Function>
Value mapOperand(Frame& frame, const Instruction& instruction, Function function) {
  const Value operand = frame.operand(instruction, 0);
  const FloatOps ops = floatOpsFor(frame, instruction, operand.type);
  return mapLanes(
      frame.typeOf(instruction), [&](Lane lane) { return function(ops, lane); }, operand);
}

template <class Function>
Value mapOperands(Frame& frame, const Instruction& instruction, Function function) {
  const Value left = frame.operand(instruction, 0);
  const Value right = frame.operand(instruction, 1);
  const FloatOps ops = floatOpsFor(frame, instruction, left.type);
  return mapLanes(
      frame.typeOf(instruction),
      [&](Lane first, Lane second) { return function(ops, first, second); }, left, right);
}

template <Lane (FloatOps::*Operation)(Lane, Lane) const>
Value encodeBinary(Frame& frame, const Instruction& instruction) {
  return mapOperands(frame, instruction, std::mem_fn(Operation));
}

Value encodeNegate(Frame& frame, const Instruction& instruction) {
  return mapOperand(frame, instruction, std::mem_fn(&FloatOps::negate));
}

Value encodeCompare(Frame& frame, const Instruction& instruction) {
  static_assert(+llvm::CmpInst::FCMP_UGE == (FloatUnordered | FloatGreater | FloatEqual));
  const unsigned relations = llvm::cast<llvm::FCmpInst>(instruction).getPredicate();
  return mapOperands(frame, instruction, [&](const FloatOps& ops, Lane left, Lane right) {
    return ops.compare(relations, left, right);
  });
}

Value encodeConvert(Frame& frame, const Instruction& instruction) {
  const FloatFormat to = frame.typeOf(instruction).laneType(0).format();
  const Flush results = denormalsOf(frame, to).results;
  return mapOperand(frame, instruction,
                    [&](const FloatOps& ops, Lane lane) { return ops.convert(lane, to, results); });
}

template <bool IsSigned> Value encodeToInteger(Frame& frame, const Instruction& instruction) {
  const unsigned width = instruction.getType()->getScalarSizeInBits();
  return mapOperand(frame, instruction, [&](const FloatOps& ops, Lane lane) {
    return ops.toInteger(lane, width, IsSigned);
  });
}

template <bool IsSigned> Value encodeFromInteger(Frame& frame, const Instruction& instruction) {
  const Type type = frame.typeOf(instruction);
  const FloatOps ops = floatOpsFor(frame, instruction, type);
  const auto convert = [&](Lane lane) {
    if (!IsSigned && instruction.hasNonNeg())
      lane.poison |= signBit(lane.bits);
    return ops.fromInteger(lane, IsSigned);
  };
  return mapLanes(type, convert, frame.operand(instruction, 0));
}

constexpr InstructionRow rows[] = {
    {Instruction::FAdd, encodeBinary<&FloatOps::add>},
    {Instruction::FSub, encodeBinary<&FloatOps::subtract>},
    {Instruction::FMul, encodeBinary<&FloatOps::multiply>},
    {Instruction::FDiv, encodeBinary<&FloatOps::divide>},
    {Instruction::FRem, encodeBinary<&FloatOps::remainder>},
    {Instruction::FNeg, encodeNegate},
    {Instruction::FCmp, encodeCompare},
    {Instruction::FPTrunc, encodeConvert},
    {Instruction::FPExt, encodeConvert},
    {Instruction::FPToSI, encodeToInteger<true>},
    {Instruction::FPToUI, encodeToInteger<false>},
    {Instruction::SIToFP, encodeFromInteger<true>},
    {Instruction::UIToFP, encodeFromInteger<false>},
};

} // namespace

llvm::ArrayRef<InstructionRow> floatInstructions() { return rows; }

} // namespace assay
