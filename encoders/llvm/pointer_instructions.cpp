// Instructions that compute with pointers and touch no memory.

#include "encoders/llvm/instructions.h"
#include "encoders/llvm/memory_layout.h"
#include "encoders/llvm/pointer_attributes.h"
#include "encoders/semantics/memory/pointer_arithmetic.h"
#include "encoders/term/build.h"

#include <llvm/IR/GetElementPtrTypeIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Operator.h>

namespace assay {
namespace {

using llvm::Instruction;

/// A scalar operand beside vectors is used once for each lane.
Lane laneOf(Frame& frame, const Value& value, std::uint64_t lane) {
  if (!value.type.isScalar())
    return value.lanes[lane];
  return lane == 0 ? value.lanes[0] : frame.execution().useAfresh(value.lanes[0]);
}

Value encodeElementPointer(Frame& frame, const Instruction& instruction) {
  const auto& site = llvm::cast<llvm::GetElementPtrInst>(instruction);
  const llvm::DataLayout& layout = frame.function().getDataLayout();
  const Value base = frame.operand(site, 0);
  Value result{frame.typeOf(site), {}};
  const Type& scalar = result.type.laneType(0);

  llvm::SmallVector<std::pair<Value, std::uint64_t>, 3> indices;
  for (auto step = llvm::gep_type_begin(site); step != llvm::gep_type_end(site); ++step) {
    if (!step.isStruct()) {
      indices.emplace_back(frame.use(*step.getOperand()),
                           frame.bytesIn(step.getSequentialElementStride(layout)));
      continue;
    }
    const unsigned field =
        llvm::cast<llvm::Constant>(step.getOperand())->getUniqueInteger().getZExtValue();
    const std::uint64_t offset = offsetOfMember(layout, *step.getStructType(), field);
    // `inbounds` asks whether an index is zero, not whether it moves the pointer.
    const Term index = frame.graph().constant(scalar.width() - Type::provenanceWidth,
                                              offset != 0 ? offset : std::min(field, 1U));
    indices.push_back(
        {{Type::integer(index.width()), {definedLane(index)}}, offset != 0 ? 1U : 0U});
  }

  const StepFlags flags{site.isInBounds(), site.hasNoUnsignedSignedWrap(),
                        site.hasNoUnsignedWrap()};
  for (std::uint64_t lane = 0; lane < result.type.laneCount(); ++lane) {
    llvm::SmallVector<Step, 3> steps;
    for (const auto& [index, stride] : indices)
      steps.push_back({laneOf(frame, index, lane), stride});
    result.lanes.push_back(advance(memoryOf(frame).blocks(),
                                   {laneOf(frame, base, lane), scalar.space()}, steps, flags));
  }
  return result;
}

void expose(Frame& frame, Lane lane) {
  memoryOf(frame).blocks().useAddress(lane.bits);
  memoryOf(frame).expose(lane.bits, frame.graph().boolean(true));
}

Value encodeToInteger(Frame& frame, const Instruction& instruction) {
  const Value pointers = frame.operand(instruction, 0);
  if (instruction.getOpcode() == Instruction::PtrToInt)
    for (Lane lane : pointers.lanes)
      expose(frame, lane);
  const unsigned width = instruction.getType()->getScalarSizeInBits();
  return mapLanes(
      frame.typeOf(instruction),
      [&](Lane lane) { return Lane{zeroExtendOrTruncate(lane.bits, width), lane.poison}; },
      addressesOf(frame, pointers));
}

Lane conjure(Frame& frame, Lane address, const Type& type) {
  return {memoryOf(frame).conjure(address.bits, type.space()), address.poison};
}

/// Then no loop can have given the cast's operand another value in between.
bool isInOneBlock(const llvm::Value& cast, const Instruction& user) {
  const auto* instruction = llvm::dyn_cast<Instruction>(&cast);
  return instruction == nullptr || instruction->getParent() == user.getParent();
}

Value encodeToPointer(Frame& frame, const Instruction& instruction) {
  const Type type = frame.typeOf(instruction);
  const Type& scalar = type.laneType(0);
  // It is based on the pointers that went into the integer, and here there is just one.
  if (const auto* cast = llvm::dyn_cast<llvm::PtrToIntOperator>(instruction.getOperand(0));
      cast != nullptr && cast->getPointerOperandType() == instruction.getType() &&
      cast->getType()->getScalarSizeInBits() >= scalar.width() - Type::provenanceWidth &&
      isInOneBlock(*cast, instruction))
    return frame.use(*cast->getPointerOperand());
  const auto convert = [&](Lane lane) {
    lane.bits = zeroExtendOrTruncate(lane.bits, scalar.width() - Type::provenanceWidth);
    if (!lane.bits.isZero() &&
        (instruction.getParent() == nullptr || !frame.surroundings().keepsCasts()))
      frame.execution().approximate(Approximation::Kind::Opaque,
                                    "the provenance that `inttoptr` gives");
    return conjure(frame, lane, scalar);
  };
  return mapLanes(type, convert, frame.operand(instruction, 0));
}

Value encodeSpaceCast(Frame& frame, const Instruction& instruction) {
  const Value pointers = frame.operand(instruction, 0);
  const Type type = frame.typeOf(instruction);
  const Type& scalar = type.laneType(0);
  const std::string name =
      "cast from " + pointers.type.laneType(0).toString() + " to " + scalar.toString();
  const auto convert = [&](Lane lane) {
    expose(frame, lane);
    lane.bits =
        memoryOf(frame).world().apply(name, scalar.width() - Type::provenanceWidth, lane.bits);
    frame.execution().approximate(Approximation::Kind::Opaque, "instruction `addrspacecast`");
    return conjure(frame, lane, scalar);
  };
  return mapLanes(type, convert, pointers);
}

constexpr InstructionRow rows[] = {
    {Instruction::GetElementPtr, encodeElementPointer}, {Instruction::PtrToInt, encodeToInteger},
    {Instruction::PtrToAddr, encodeToInteger},          {Instruction::IntToPtr, encodeToPointer},
    {Instruction::AddrSpaceCast, encodeSpaceCast},
};

} // namespace

llvm::ArrayRef<InstructionRow> pointerInstructions() { return rows; }

Value addressesOf(Frame& frame, const Value& value) {
  const Type& scalar = value.type.laneType(0);
  if (!scalar.isPointer())
    return value;
  const Type address = Type::integer(scalar.width() - Type::provenanceWidth);
  const auto strip = [&](Lane lane) {
    revealAddress(frame, lane.bits);
    return Lane{memoryOf(frame).blocks().comparedAddressOf(lane.bits), lane.poison};
  };
  return mapLanes(value.type.isScalar() ? address : Type::vector(value.lanes.size(), address),
                  strip, value);
}

} // namespace assay
