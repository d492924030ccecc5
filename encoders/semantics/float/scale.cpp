/// `ldexp` is one multiplication. Where the power of two is no float, the operand's exponent takes
/// as much of it as leaves the operand normal, which rounds nothing.

#include "encoders/semantics/float/float_bits.h"
#include "encoders/semantics/float/float_ops.h"

namespace assay {
namespace {

Term clamp(Term value, int low, int high) {
  const auto bound = [&](int number) {
    return value.graph().constant(llvm::APInt(value.width(), number, /*isSigned=*/true));
  };
  return ite(slt(value, bound(low)), bound(low), ite(slt(bound(high), value), bound(high), value));
}

} // namespace

std::array<Term, 2> FloatOps::factorsOfScaled(Term given, Term power) const {
  const FloatLayout layout = layoutOf(format_);
  const int most = layout.bias();
  const int least = 1 - most;
  const auto [number, negated] = withoutNegation(given);
  const auto [fraction, exponent] = normalise(format_, peel(format_, number, Layer::NanBits));
  const auto withExponent = [&](Term sign, Term unbiased, Term bits) {
    return concat(
        sign, concat(truncate(unbiased + constantLike(unbiased, most), layout.exponentBits), bits));
  };
  // Beyond this, every finite number overflows or vanishes.
  const int reach = 4 * most;
  const Term wanted = truncate(
      clamp(signExtendOrTruncate(power, std::max(power.width(), exponent.width())), -reach, reach),
      exponent.width());
  const Term near = clamp(wanted, least, most);
  const Term isPlain =
      eq(near, wanted) | isFloatZero(number) | isInfinite(format_, number) | isNan(format_, number);
  const Term total = exponent + wanted;
  const Term taken = clamp(total, least, most);
  const Term first = ite(isPlain, number, withExponent(signBit(number), taken, fraction));
  return {negated ? flipSign(first) : first,
          withExponent(graph().boolean(false),
                       ite(isPlain, near, clamp(total - taken, least, most)), zeroLike(fraction))};
}

Lane FloatOps::scale(Lane operand, Lane power) const {
  if (flushes())
    return libraryFunction("llvm.ldexp", operand, power);
  const std::array factors = factorsOfScaled(numberOf(operand), power.bits);
  // A power that depends on undef makes the operation choose anew at each use, as an operand does.
  operand.poison |= power.poison | ne(power.bits, power.bits);
  return arithmetic(Op::FMul, factors, operand);
}

} // namespace assay
