#include "encoders/term/simplify/match.h"

namespace assay::simplify {
namespace {

bool isPowerOfTwo(Term term) { return term.isConstant() && term.value().isPowerOf2(); }
Term exponentOf(Term power) { return constantLike(power, power.value().logBase2()); }

// match:  x * y on one bit
// result: x & y
Term oneBitProduct(Term term) { return term.width() == 1 ? term[0] & term[1] : Term(); }

// match:  x * 0, x * -1, x * 2^k
// result: 0, -x, x << k
Term multiplyBySimpleConstant(Term term) {
  if (term[1].isZero())
    return term[1];
  if (term[1].isAllOnes())
    return -term[0];
  return isPowerOfTwo(term[1]) ? shl(term[0], exponentOf(term[1])) : Term();
}

// match:  (x * j) * k, (x + j) * k
// result: x * (j * k), x * k + j * k
Term multiplyConstants(Term term) {
  const Term inner = term[0];
  if (!term[1].isConstant())
    return {};
  if (isWithConstant(inner, Op::Mul))
    return inner[0] * (inner[1] * term[1]);
  return isWithConstant(inner, Op::Add) ? inner[0] * term[1] + inner[1] * term[1] : Term();
}

// match:  x /u 2^k, x %u 2^k
// result: x >> k, x & (2^k - 1)
Term unsignedByPowerOfTwo(Term term) {
  if (!isPowerOfTwo(term[1]))
    return {};
  return term.is(Op::UDiv) ? lshr(term[0], exponentOf(term[1]))
                           : term[0] & (term[1] + allOnesLike(term));
}

// match:  x /s 1, x /s -1, x %s 1, x %s -1
// result: x, -x, 0, 0
Term signedByUnit(Term term) {
  if (!term[1].isConstant() || !term[1].value().abs().isOne())
    return {};
  return term.is(Op::SDiv) ? term[0] * term[1] : zeroLike(term);
}

// match:  x /s 2^k, x %s 2^k
// result: q = (x + (x < 0 ? 2^k - 1 : 0)) >>s k, x - (q << k)
Term signedByPowerOfTwo(Term term) {
  if (!isPowerOfTwo(term[1]) || term[1].value().isNegative())
    return {};
  const Term bias = ite(signBit(term[0]), term[1] + allOnesLike(term), zeroLike(term));
  const Term quotient = ashr(term[0] + bias, exponentOf(term[1]));
  return term.is(Op::SDiv) ? quotient : term[0] - quotient * term[1];
}

// match:  x % x, 0 % x
// result: 0
Term zeroRemainder(Term term) {
  return term[0] == term[1] || term[0].isZero() ? zeroLike(term) : Term();
}

/// How many low bits of a term may be set, as far as its top shows.
unsigned activeBits(Term term) {
  if (term.isConstant())
    return std::max(term.value().getActiveBits(), 1U);
  return isZeroExtension(term) ? term[1].width() : term.width();
}

// match:  zext(a) /u zext(b), zext(a) %u zext(b)
// result: b == 0 ? -1 : zext(a /u b), zext(a %u b)
Term divideZeroExtensions(Term term) {
  const unsigned width = std::max(activeBits(term[0]), activeBits(term[1]));
  if (width == term.width())
    return {};
  const Term divisor = truncate(term[1], width);
  const Term result =
      zeroExtend(binary(term.op(), truncate(term[0], width), divisor), term.width());
  return term.is(Op::URem) ? result
                           : ite(eq(divisor, zeroLike(divisor)), allOnesLike(term), result);
}

// match:  x * k overflows unsigned
// result: max / k <u x
Term unsignedOverflowByConstant(Term term) {
  return term[1].isConstant() ? ult(udiv(allOnesLike(term[1]), term[1]), term[0]) : Term();
}

// match:  x * k overflows signed
// result: x lies outside the range from min / k to max / k
Term signedOverflowByConstant(Term term) {
  const Term factor = term[1];
  if (!factor.isConstant())
    return {};
  if (factor.isZero())
    return truth(term, false);
  if (factor.isAllOnes())
    return eq(term[0], signedMinLike(factor));
  Term least = sdiv(signedMinLike(factor), factor);
  Term greatest = sdiv(signedMaxLike(factor), factor);
  if (factor.value().isNegative())
    std::swap(least, greatest);
  return slt(term[0], least) | slt(greatest, term[0]);
}

} // namespace

Family productSimplifications() {
  using enum Op;
  return {{"one-bit-product", {Mul}, oneBitProduct},
          {"multiply-by-simple-constant", {Mul}, multiplyBySimpleConstant},
          {"multiply-constants", {Mul}, multiplyConstants},
          {"unsigned-by-power-of-two", {UDiv, URem}, unsignedByPowerOfTwo},
          {"signed-by-unit", {SDiv, SRem}, signedByUnit},
          {"signed-by-power-of-two", {SDiv, SRem}, signedByPowerOfTwo},
          {"zero-remainder", {URem, SRem}, zeroRemainder},
          {"divide-zero-extensions", {UDiv, URem}, divideZeroExtensions},
          {"unsigned-overflow-by-constant", {UMulOverflow}, unsignedOverflowByConstant},
          {"signed-overflow-by-constant", {SMulOverflow}, signedOverflowByConstant}};
}

} // namespace assay::simplify
