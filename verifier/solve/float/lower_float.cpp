// The circuits are symfpu's. It has no fmod and no saturating conversion, so those two are written
// here, and its rounder needs two bits more than it keeps, so some conversions widen first.

#include "verifier/solve/float/lower_float.h"

#include "verifier/solve/float/symfpu_traits.h"

// Stating symfpu's invariants would build more terms than the operations do.
#define PRECONDITION(condition)
#define POSTCONDITION(condition)
#define INVARIANT(condition)

#include <symfpu/core/add.h>
#include <symfpu/core/convert.h>
#include <symfpu/core/divide.h>
#include <symfpu/core/fma.h>
#include <symfpu/core/multiply.h>
#include <symfpu/core/packing.h>
#include <symfpu/core/sqrt.h>

namespace assay {
namespace {

using namespace softfloat;
using symfpu::ITE;
using Unpacked = symfpu::unpackedFloat<Traits>;
using Signed = Number<true>;
using Unsigned = Number<false>;

constexpr Mode nearest{Rounding::NearestEven};

Unpacked unpack(const Format& format, Term term) {
  return symfpu::unpack<Traits>(format, Unsigned(Word(term)));
}

/// Through a format that holds every value of both, with bits to spare.
Unpacked convert(const Format& from, const Format& to, const Unpacked& value) {
  if (from.exponent <= to.exponent && from.significand <= to.significand)
    return symfpu::convertFloatToFloat<Traits>(from, to, nearest, value);
  const Format wide(std::max(from.exponent, to.exponent),
                    std::max(from.significand, to.significand + 2));
  return symfpu::convertFloatToFloat<Traits>(
      wide, to, nearest, symfpu::convertFloatToFloat<Traits>(from, wide, nearest, value));
}

Unpacked fromInteger(const Format& format, Term integer, bool isSigned) {
  const unsigned width = std::max(integer.width(), format.significand + 2);
  const Word word(integer);
  return isSigned
             ? symfpu::convertSBVToFloat<Traits>(format, nearest, Signed(word).resize(width))
             : symfpu::convertUBVToFloat<Traits>(format, nearest, Unsigned(word).resize(width));
}

Unsigned toInteger(const Format& format, const Unpacked& value, unsigned width, bool isSigned) {
  const unsigned exponentWidth =
      std::max<unsigned>(value.getExponent().getWidth(), llvm::bit_width(width) + 1);
  const Signed exponent = value.getExponent().resize(exponentWidth);
  const unsigned point = format.significand - 1;
  const Unsigned significand = value.getSignificand().resize(point + width);
  const Unsigned magnitude = (significand << exponent.toUnsigned().matchWidth(significand))
                                 .extract(point + width - 1, point);

  const Truth isZero = value.getNaN() || value.getZero() || exponent < Signed::zero(exponentWidth);
  const Truth saturates =
      value.getInf() || exponent >= Signed(exponentWidth, isSigned ? width - 1 : width);
  const Unsigned zero = Unsigned::zero(width);
  if (!isSigned)
    return ITE(isZero || value.getSign(), zero, ITE(saturates, ~zero, magnitude));
  const Unsigned least(Word(llvm::APInt::getSignedMinValue(width)));
  return ITE(isZero, zero,
             ITE(saturates, ITE(value.getSign(), least, ~least),
                 ITE(value.getSign(), -magnitude, magnitude)));
}

/// The significands' integer remainder, after shifting by the difference of the exponents.
Unpacked truncatedRemainder(const Format& format, const Unpacked& left, const Unpacked& right) {
  const unsigned width = (1U << format.exponent) + 2 * format.significand;
  const Signed distance = left.getExponent().extend(2) - right.getExponent().extend(2);
  const Unsigned shifted = left.getSignificand().resize(width)
                           << distance.toUnsigned().resize(width);
  const Unsigned rest = (shifted % right.getSignificand().resize(width)).resize(format.significand);
  const Unpacked exact = Unpacked(left.getSign(), right.getExponent(), rest).normaliseUp(format);

  const Truth isNaN = left.getNaN() || right.getNaN() || left.getInf() || right.getZero();
  const Truth isLeft =
      left.getZero() || right.getInf() || distance < Signed::zero(distance.getWidth());
  return ITE(
      isNaN, Unpacked::makeNaN(format),
      ITE(isLeft, left, ITE(rest.isAllZeros(), Unpacked::makeZero(format, left.getSign()), exact)));
}

Unsigned lower(Term term) {
  const FloatParameter parameter = FloatParameter::unpack(term.parameter());
  const Format format(parameter.format);
  const auto operand = [&](unsigned index) { return unpack(format, term[index]); };
  const auto pack = [&](const Unpacked& value) { return symfpu::pack<Traits>(format, value); };
  if (term.is(Op::FFromSigned) || term.is(Op::FFromUnsigned))
    return pack(fromInteger(format, term[0], term.is(Op::FFromSigned)));

  const Unpacked first = operand(0);
  switch (term.op()) {
  case Op::FAdd: return pack(symfpu::add<Traits>(format, nearest, first, operand(1), true));
  case Op::FMul: return pack(symfpu::multiply<Traits>(format, nearest, first, operand(1)));
  case Op::FDiv: return pack(symfpu::divide<Traits>(format, nearest, first, operand(1)));
  case Op::FRem: return pack(truncatedRemainder(format, first, operand(1)));
  case Op::FMulAdd: {
    const Unpacked second = operand(1);
    return pack(symfpu::fma<Traits>(format, nearest, first, second, operand(2)));
  }
  case Op::FSqrt: return pack(symfpu::sqrt<Traits>(format, nearest, first));
  case Op::FRoundToIntegral:
    return pack(symfpu::roundToIntegral<Traits>(format, {parameter.rounding}, first));
  case Op::FConvert: {
    const Format converted(parameter.converted);
    return symfpu::pack<Traits>(converted, convert(format, converted, first));
  }
  case Op::FToSigned:
  case Op::FToUnsigned: return toInteger(format, first, term.width(), term.is(Op::FToSigned));
  default: llvm_unreachable("not a float operation");
  }
}

} // namespace

bool canLowerFloat(Term term) {
  return !term.is(Op::FRem) ||
         layoutOf(FloatParameter::unpack(term.parameter()).format).exponentBits <= 8;
}

Term lowerFloat(Term term) { return lower(term).word.in(term.graph()); }

} // namespace assay
