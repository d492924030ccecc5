#include "encoders/semantics/integer_bits.h"

#include "encoders/term/build.h"

namespace assay {
namespace {

/// The poison of `lane`, which also covers the value `excluded` if `isExcluded`.
Term poisonAt(Lane lane, Term excluded, bool isExcluded) {
  return isExcluded ? lane.poison | eq(lane.bits, excluded) : lane.poison;
}

Lane reverseGroups(Lane lane, unsigned groupWidth) {
  Term reversed = extract(lane.bits, 0, groupWidth);
  for (unsigned low = groupWidth; low < lane.bits.width(); low += groupWidth)
    reversed = concat(reversed, extract(lane.bits, low, groupWidth));
  return {reversed, lane.poison};
}

Term widthOf(Term term) { return constantLike(term, term.width()); }

Term moduloWidth(Term amount) {
  if (llvm::isPowerOf2_32(amount.width()))
    return amount & constantLike(amount, amount.width() - 1);
  return urem(amount, widthOf(amount));
}

/// The two shifts add up to the width; a shift by all of it leaves nothing.
Lane funnel(Lane high, Term up, Lane low, Term down, Term amountPoison) {
  return {shl(high.bits, up) | lshr(low.bits, down), high.poison | low.poison | amountPoison};
}

} // namespace

Lane truncate(Lane lane, unsigned width, IntegerFlags flags) {
  Lane result{truncate(lane.bits, width), lane.poison};
  if (flags.noUnsignedWrap)
    result.poison |= ne(zeroExtend(result.bits, lane.bits.width()), lane.bits);
  if (flags.noSignedWrap)
    result.poison |= ne(signExtend(result.bits, lane.bits.width()), lane.bits);
  return result;
}

Lane zeroExtend(Lane lane, unsigned width, bool nonNegative) {
  return {zeroExtend(lane.bits, width),
          nonNegative ? lane.poison | signBit(lane.bits) : lane.poison};
}

Lane signExtend(Lane lane, unsigned width) { return {signExtend(lane.bits, width), lane.poison}; }

Lane absolute(Lane lane, bool minimumIsPoison) {
  return {ite(signBit(lane.bits), -lane.bits, lane.bits),
          poisonAt(lane, signedMinLike(lane.bits), minimumIsPoison)};
}

Lane popCount(Lane lane) { return {popCount(lane.bits), lane.poison}; }

Lane leadingZeros(Lane lane, bool zeroIsPoison) {
  return {leadingZeros(lane.bits), poisonAt(lane, zeroLike(lane.bits), zeroIsPoison)};
}

Lane trailingZeros(Lane lane, bool zeroIsPoison) {
  return {trailingZeros(lane.bits), poisonAt(lane, zeroLike(lane.bits), zeroIsPoison)};
}

Lane reverseBits(Lane lane) { return reverseGroups(lane, 1); }

Lane reverseBytes(Lane lane) { return reverseGroups(lane, 8); }

Lane funnelShiftLeft(Lane high, Lane low, Lane amount) {
  const Term up = moduloWidth(amount.bits);
  return funnel(high, up, low, widthOf(up) - up, amount.poison);
}

Lane funnelShiftRight(Lane high, Lane low, Lane amount) {
  const Term down = moduloWidth(amount.bits);
  return funnel(high, widthOf(down) - down, low, down, amount.poison);
}

} // namespace assay
