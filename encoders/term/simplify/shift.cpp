#include "encoders/term/simplify/match.h"

namespace assay::simplify {
namespace {

// match:  x << k, x >> k
// result: a slice of x, with zeros or copies of its sign
Term shiftAsSlice(Term term) {
  if (!term[1].isConstant())
    return {};
  const Term value = term[0];
  const unsigned width = term.width();
  const unsigned amount = term[1].value().getLimitedValue(width);
  if (term.is(Op::AShr))
    return signExtend(bitsAbove(value, std::min(amount, width - 1)), width);
  if (amount == 0)
    return value;
  if (amount == width)
    return zeroLike(term);
  if (term.is(Op::LShr))
    return zeroExtend(bitsAbove(value, amount), width);
  return concat(truncate(value, width - amount), term.graph().constant(amount, 0));
}

// match:  0 << x, 0 >> x, -1 >>s x
// result: the constant
Term shiftOfUniform(Term term) {
  return term[0].isZero() || (term.is(Op::AShr) && term[0].isAllOnes()) ? term[0] : Term();
}

// match:  zext(a) >>s x
// result: zext(a) >>u x
Term shiftOfNonNegative(Term term) {
  return isZeroExtension(term[0]) ? lshr(term[0], term[1]) : Term();
}

} // namespace

Family shiftSimplifications() {
  using enum Op;
  return {{"shift-as-slice", {Shl, LShr, AShr}, shiftAsSlice},
          {"shift-of-uniform", {Shl, LShr, AShr}, shiftOfUniform},
          {"shift-of-non-negative", {AShr}, shiftOfNonNegative}};
}

} // namespace assay::simplify
