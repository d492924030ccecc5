#include "encoders/term/compute.h"
#include "encoders/term/float_format.h"

#include <llvm/ADT/APFloat.h>
#include <llvm/ADT/APSInt.h>

namespace assay {
namespace {

using llvm::APFloat;
using llvm::APInt;

constexpr auto nearest = llvm::RoundingMode::NearestTiesToEven;

llvm::RoundingMode modeOf(Rounding rounding) {
  switch (rounding) {
  case Rounding::NearestEven: return nearest;
  case Rounding::NearestAway: return llvm::RoundingMode::NearestTiesToAway;
  case Rounding::TowardZero: return llvm::RoundingMode::TowardZero;
  case Rounding::Up: return llvm::RoundingMode::TowardPositive;
  case Rounding::Down: return llvm::RoundingMode::TowardNegative;
  }
  llvm_unreachable("unknown rounding");
}

APInt bitsOf(const APFloat& value) {
  return (value.isNaN() ? APFloat::getQNaN(value.getSemantics()) : value).bitcastToAPInt();
}

/// APFloat has no square root. This takes the integer root of the significand, with enough extra
/// bits and a sticky bit that converting it rounds as the exact root would.
APFloat squareRoot(const APFloat& value) {
  const llvm::fltSemantics& semantics = value.getSemantics();
  if (value.isNegative() && !value.isZero())
    return APFloat::getQNaN(semantics);
  if (!value.isFiniteNonZero())
    return value;

  const int precision = static_cast<int>(APFloat::semanticsPrecision(semantics));
  const unsigned width = 4 * precision + 8;
  int exponent = ilogb(value) - (precision - 1);
  llvm::APSInt significand(width);
  bool isExact = false;
  scalbn(value, -exponent, nearest).convertToInteger(significand, nearest, &isExact);
  const int padding = precision + 4 + ((exponent - precision) & 1);
  const APInt square = significand.shl(padding);
  exponent -= padding;

  APInt root(width, 0);
  for (unsigned bit = width / 2; bit-- > 0;)
    if (const APInt tried = root | APInt::getOneBitSet(width, bit); (tried * tried).ule(square))
      root = tried;
  if (root * root != square)
    root.setBit(0);

  APFloat result(semantics);
  result.convertFromAPInt(root, /*IsSigned=*/false, nearest);
  return scalbn(result, exponent / 2, nearest);
}

} // namespace

APInt computeFloat(Op op, unsigned width, std::uint32_t parameter, llvm::ArrayRef<APInt> operands) {
  const FloatParameter formats = FloatParameter::unpack(parameter);
  const llvm::fltSemantics& semantics = semanticsOf(formats.format);
  if (op == Op::FFromSigned || op == Op::FFromUnsigned) {
    APFloat result(semantics);
    result.convertFromAPInt(operands[0], op == Op::FFromSigned, nearest);
    return bitsOf(result);
  }

  const auto operand = [&](unsigned index) { return APFloat(semantics, operands[index]); };
  APFloat value = operand(0);
  bool ignored = false;
  switch (op) {
  case Op::FAdd: return bitsOf(value + operand(1));
  case Op::FMul: return bitsOf(value * operand(1));
  case Op::FDiv: return bitsOf(value / operand(1));
  case Op::FRem: value.mod(operand(1)); return bitsOf(value);
  case Op::FMulAdd: value.fusedMultiplyAdd(operand(1), operand(2), nearest); return bitsOf(value);
  case Op::FSqrt: return bitsOf(squareRoot(value));
  case Op::FRoundToIntegral: value.roundToIntegral(modeOf(formats.rounding)); return bitsOf(value);
  case Op::FConvert:
    value.convert(semanticsOf(formats.converted), nearest, &ignored);
    return bitsOf(value);
  case Op::FToSigned:
  case Op::FToUnsigned: {
    llvm::APSInt result(width, /*isUnsigned=*/op == Op::FToUnsigned);
    value.convertToInteger(result, llvm::RoundingMode::TowardZero, &ignored);
    return std::move(result);
  }
  default: llvm_unreachable("not a float operation");
  }
}

} // namespace assay
