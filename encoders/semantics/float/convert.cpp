#include "encoders/semantics/float/float_bits.h"
#include "encoders/semantics/float/float_ops.h"
#include "encoders/semantics/float/layers.h"

#include <llvm/ADT/APFloat.h>

namespace assay {
namespace {

Term roundedConstant(Graph& graph, FloatFormat format, const llvm::APInt& integer,
                     llvm::RoundingMode mode) {
  llvm::APFloat number(semanticsOf(format));
  number.convertFromAPInt(integer, /*IsSigned=*/true, mode);
  return graph.constant(number.bitcastToAPInt());
}

/// Whether a number, rounded toward zero, is a value of the integer type.
Term fitsInteger(FloatFormat format, Term number, unsigned width, bool isSigned) {
  const llvm::APInt above = llvm::APInt::getOneBitSet(width + 2, isSigned ? width - 1 : width);
  const llvm::APInt below = (isSigned ? -above : llvm::APInt::getZero(width + 2)) - 1;
  Graph& graph = number.graph();
  return ~isNan(format, number) &
         isBelow(roundedConstant(graph, format, below, llvm::RoundingMode::TowardNegative),
                 number) &
         isBelow(number, roundedConstant(graph, format, above, llvm::RoundingMode::TowardPositive));
}

} // namespace

Lane FloatOps::convert(Lane operand, FloatFormat to, Flush results) const {
  FloatOps wider = *this;
  wider.format_ = to;
  wider.denormals_.results = results;
  const auto [number, negated] = withoutNegation(numberOf(operand));
  if (isSource() && (flags_.contract || flags_.reassoc) && number.is(Op::FConvert))
    execution_.approximate(Approximation::Kind::Fewer,
                           "fast-math flags may let two conversions cancel");
  const FloatParameter parameter{.format = format_, .converted = to};
  const Term converted =
      graph().make(Op::FConvert, layoutOf(to).width(), number, parameter.packed());
  return wider.finish(
      {negated ? flipSign(converted) : converted, poisonOf(operand) | magnifiesRounding(operand)},
      operand, format_);
}

Lane FloatOps::fromInteger(Lane operand, bool isSigned) const {
  return {floatTerm(isSigned ? Op::FFromSigned : Op::FFromUnsigned, format_, {}, operand.bits),
          operand.poison};
}

Lane FloatOps::toIntegerSaturating(Lane operand, unsigned width, bool isSigned) const {
  return {graph().make(isSigned ? Op::FToSigned : Op::FToUnsigned, width,
                       peel(format_, operand.bits, Layer::ZeroSign),
                       FloatParameter{.format = format_}.packed()),
          poisonOf(operand) | magnifiesRounding(operand)};
}

Lane FloatOps::toInteger(Lane operand, unsigned width, bool isSigned) const {
  const Lane integer = toIntegerSaturating(operand, width, isSigned);
  const Term number = peel(format_, operand.bits, Layer::ZeroSign);
  return {integer.bits, integer.poison | ~fitsInteger(format_, number, width, isSigned)};
}

std::pair<Lane, Lane> FloatOps::split(Lane operand, unsigned exponentWidth) const {
  const FloatLayout layout = layoutOf(format_);
  const Term number = numberOf(operand);
  const auto [fraction, power] = normalise(format_, number);
  const Term half = graph().constant(layout.exponentBits, layout.bias() - 1);
  const Term scaled = concat(signBit(number), concat(half, fraction));

  const Term isSpecial = isNan(format_, number) | isInfinite(format_, number);
  const Term exponent = ite(isFloatZero(number), zeroLike(power), power + constantLike(power, 1));
  return {finish(ite(isSpecial | isFloatZero(number), number, scaled), operand),
          {ite(isSpecial, execution_.choose("exponent", exponentWidth, operand),
               signExtendOrTruncate(exponent, exponentWidth)),
           poisonOf(operand) | magnifiesRounding(operand)}};
}

} // namespace assay
