#include "encoders/semantics/memory/pointer_arithmetic.h"

#include "encoders/term/build.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

/// The bytes that a step moves, in the width of an address.
Lane offsetOf(Step step, unsigned width, StepFlags flags) {
  const Term wide = step.index.bits;
  const Term index = signExtendOrTruncate(wide, width);
  Term poison = step.index.poison;
  if (wide.width() > width && flags.noSignedWrap)
    poison |= ne(signExtend(index, wide.width()), wide);
  if (wide.width() > width && flags.noUnsignedWrap)
    poison |= ne(zeroExtend(index, wide.width()), wide);
  const Term stride = constantLike(index, step.stride);
  if (step.stride <= 1)
    return {step.stride == 0 ? stride : index, poison};
  if (flags.noSignedWrap)
    poison |= smulOverflows(index, stride);
  if (flags.noUnsignedWrap)
    poison |= umulOverflows(index, stride);
  return {index * stride, poison};
}

/// Keeps the constant part outermost, where `splitConstant` finds it.
Term sum(Term address, Term offset) {
  if (offset.isConstant())
    return displaced(address, offset.value().getSExtValue());
  const auto [base, constant] = splitConstant(address);
  return displaced(base + offset, constant);
}

/// `cannotWrap` says that the addresses lie in one block, or the result is poison anyway.
Term wraps(Term before, Term offset, Term after, StepFlags flags, bool cannotWrap) {
  const Term no = before.graph().boolean(false);
  const Term carries = cannotWrap ? no : ult(after, before);
  if (!flags.noSignedWrap)
    return flags.noUnsignedWrap ? carries : no;
  if (flags.noUnsignedWrap)
    return signBit(offset) | carries;
  return ite(signBit(offset), cannotWrap ? no : ult(before, after), carries);
}

Term signedSumOverflows(Term left, Term right) {
  return signBit((left ^ (left + right)) & ~(left ^ right));
}

} // namespace

Lane advance(Blocks& blocks, Pointer pointer, llvm::ArrayRef<Step> steps, StepFlags flags) {
  Graph& graph = pointer.lane.bits.graph();
  const llvm::SmallVector<Target, 1> targets = blocks.targetsOf(pointer.lane.bits);
  const auto isOutside = [&](Term address) {
    Term outside = graph.boolean(false);
    for (const Target& target : targets)
      outside |= target.when & ~blocks.contains(target, address, zeroLike(address), pointer.space);
    return outside;
  };
  const bool cannotWrap = flags.inBounds && llvm::all_of(targets, [](Target target) {
                            return target.block->isKnown();
                          });

  const Term first = addressOf(pointer.lane.bits);
  Term address = first;
  Term poison = pointer.lane.poison;
  Term total;
  Term moves = graph.boolean(false);
  Term leaves = graph.boolean(false);
  for (const Step& step : steps) {
    const Lane offset = offsetOf(step, address.width(), flags);
    poison |= offset.poison;
    moves |= ne(step.index.bits, zeroLike(step.index.bits));
    if (offset.bits.isZero())
      continue;
    const Term next = sum(address, offset.bits);
    const Block& block = *targets.front().block;
    const bool staysInside = targets.size() == 1 && Blocks::surelyContains(block, address, 0) &&
                             Blocks::surelyContains(block, next, 0);
    poison |= wraps(address, offset.bits, next, flags, cannotWrap || staysInside);
    // Offsets within one block are too small to overflow.
    if (total && flags.noSignedWrap && !flags.inBounds)
      poison |= signedSumOverflows(total, offset.bits);
    total = total ? total + offset.bits : offset.bits;
    if (flags.inBounds)
      leaves |= isOutside(next);
    address = next;
  }
  if (flags.inBounds && !moves.isZero())
    poison |= moves & (isOutside(first) | leaves);
  if (!total)
    return {pointer.lane.bits, poison};
  if ((flags.noSignedWrap || flags.noUnsignedWrap) && !cannotWrap)
    blocks.useAddress(pointer.lane.bits);
  return {makePointer(provenanceOf(pointer.lane.bits), address), poison};
}

} // namespace assay
