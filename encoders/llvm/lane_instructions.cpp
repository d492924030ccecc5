// Instructions that move values of any type without computing on them.

#include "encoders/llvm/float_context.h"
#include "encoders/llvm/instructions.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/Instructions.h>

namespace assay {
namespace {

using llvm::Instruction;

Value encodeSelect(Frame& frame, const Instruction& instruction) {
  const Value condition = frame.operand(instruction, 0);
  const Value ifTrue = frame.operand(instruction, 1);
  return applyFastMathFlags(frame, instruction,
                            select(condition, ifTrue, frame.operand(instruction, 2)));
}

Value encodeFreeze(Frame& frame, const Instruction& instruction) {
  return frame.execution().freeze(frame.operand(instruction, 0));
}

Value encodeBitcast(Frame& frame, const Instruction& instruction) {
  const Value value = frame.operand(instruction, 0);
  return bitcast(value, frame.typeOf(instruction), frame.byteOrder());
}

Value encodeShuffle(Frame& frame, const Instruction& instruction) {
  auto mask = llvm::to_vector(llvm::cast<llvm::ShuffleVectorInst>(instruction).getShuffleMask());
  // All entries of a scalable mask are the same.
  mask.resize(frame.typeOf(instruction).laneCount(), mask.front());
  auto picked = llvm::to_vector_of<std::int64_t>(mask);
  const Value first = frame.useLanes(*instruction.getOperand(0), picked);
  for (std::int64_t& lane : picked)
    lane -= std::ssize(first.lanes);
  const Value second = frame.useLanes(*instruction.getOperand(1), picked);
  return shuffle(frame.execution(), first, second, mask, frame.options().shuffleMask);
}

Value encodeExtractElement(Frame& frame, const Instruction& instruction) {
  const auto* index = llvm::dyn_cast<llvm::ConstantInt>(instruction.getOperand(1));
  const Value vector = index != nullptr ? frame.useLanes(*instruction.getOperand(0),
                                                         index->getLimitedValue(INT64_MAX))
                                        : frame.operand(instruction, 0);
  return {vector.type.member(0), {extractElement(vector, frame.operand(instruction, 1).lanes[0])}};
}

Value encodeInsertElement(Frame& frame, const Instruction& instruction) {
  Value vector = frame.operand(instruction, 0);
  const Lane element = frame.operand(instruction, 1).lanes[0];
  return insertElement(std::move(vector), element, frame.operand(instruction, 2).lanes[0]);
}

std::uint64_t firstLaneAt(const Type& aggregate, llvm::ArrayRef<unsigned> path) {
  std::uint64_t lane = 0;
  const Type* type = &aggregate;
  for (unsigned index : path) {
    lane += type->firstLaneOf(index);
    type = &type->member(index);
  }
  return lane;
}

Value encodeExtractValue(Frame& frame, const Instruction& instruction) {
  const Value aggregate = frame.operand(instruction, 0);
  const auto path = llvm::cast<llvm::ExtractValueInst>(instruction).getIndices();
  return extractLanes(aggregate, firstLaneAt(aggregate.type, path), frame.typeOf(instruction));
}

Value encodeInsertValue(Frame& frame, const Instruction& instruction) {
  Value aggregate = frame.operand(instruction, 0);
  const auto path = llvm::cast<llvm::InsertValueInst>(instruction).getIndices();
  const std::uint64_t first = firstLaneAt(aggregate.type, path);
  return insertLanes(std::move(aggregate), first, frame.operand(instruction, 1));
}

constexpr InstructionRow rows[] = {
    {Instruction::Select, encodeSelect},
    {Instruction::Freeze, encodeFreeze},
    {Instruction::BitCast, encodeBitcast},
    {Instruction::ShuffleVector, encodeShuffle},
    {Instruction::ExtractElement, encodeExtractElement},
    {Instruction::InsertElement, encodeInsertElement},
    {Instruction::ExtractValue, encodeExtractValue},
    {Instruction::InsertValue, encodeInsertValue},
};

} // namespace

llvm::ArrayRef<InstructionRow> laneInstructions() { return rows; }

} // namespace assay
