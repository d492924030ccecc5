// Intrinsics whose answer the compiler chooses.

#include "encoders/llvm/intrinsics.h"
#include "encoders/llvm/surroundings.h"
#include "encoders/term/build.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/InstrTypes.h>

namespace assay {
namespace {

namespace id = llvm::Intrinsic;

Value encodeEitherWay(const IntrinsicCall& call) {
  return {call.type, {definedLane(call.frame.execution().choose("answer", 1, {}))}};
}

/// Any bound on the bytes from the pointer to the end of its block, from the side that is asked
/// for.
Value encodeObjectSize(const IntrinsicCall& call) {
  Execution& execution = call.frame.execution();
  Blocks& blocks = memoryOf(call.frame).blocks();
  const Value frozen =
      execution.freeze({call.arguments[0].type, {definedLane(call.arguments[0].lanes[0].bits)}});
  const Pointer pointer = pointerIn(frozen);
  const Term address = addressOf(pointer.lane.bits);
  const unsigned width = std::max(address.width(), call.type.width());
  const bool isMinimum = call.immediate(1) != 0;
  const Term any = execution.choose("size", call.type.width(), {});
  const Term unsure = isMinimum ? zeroLike(any) : allOnesLike(any);

  const bool isNullEmpty = call.immediate(2) == 0 && !blocks.nullIsValid(pointer.space);
  if (llvm::isa<llvm::ConstantPointerNull>(call.instruction.getArgOperand(0)))
    return {call.type, {definedLane(isNullEmpty ? zeroLike(any) : unsure)}};

  Term left = zeroLike(address);
  llvm::SmallVector<const Block*, 1> allocated;
  for (const Target& target : blocks.targetsOf(pointer.lane.bits)) {
    if (target.block->kind == Block::Kind::None)
      continue;
    if (target.block->kind == Block::Kind::Heap)
      allocated.push_back(target.block);
    if (!target.block->isKnown())
      execution.approximate(Approximation::Kind::Opaque, "the size of a block from outside");
    const Term end = blocks.boundsOf(*target.block, target.provenance, address.width()).second;
    left = ite(target.when & blocks.contains(target, address, zeroLike(address), pointer.space),
               end - address, left);
  }
  const Term given = zeroExtendOrTruncate(any, width);
  const auto bounds = [&](Term bytes) {
    bytes = zeroExtendOrTruncate(bytes, width);
    return isMinimum ? ule(given, bytes) : ule(bytes, given);
  };
  Term isBound = bounds(left);
  if (!isNullEmpty)
    isBound &= ~blocks.isNull(pointer);
  // A failed allocation counts with the size that was asked for.
  const Term provenance = provenanceOf(pointer.lane.bits);
  for (const Memory::Birth& birth : memoryOf(call.frame).births())
    if (const Block* block = birth.block; llvm::is_contained(allocated, block))
      isBound |= ~birth.when & eq(provenance, zeroLike(provenance)) &
                 bounds(ite(ule(address, block->size), block->size - address, zeroLike(address)));
  return {call.type, {{ite(isBound, any, unsure), call.arguments[0].lanes[0].poison}}};
}

constexpr IntrinsicRow rows[] = {
    {id::experimental_widenable_condition, encodeEitherWay},
    {id::allow_runtime_check, encodeEitherWay},
    {id::allow_ubsan_check, encodeEitherWay},
    {id::objectsize, encodeObjectSize},
};

} // namespace

llvm::ArrayRef<IntrinsicRow> queryIntrinsics() { return rows; }

} // namespace assay
