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

/// Whether a conversion with these flags may merge with a narrowing one that gives its operand.
bool maySkipRounding(FastMath flags, Term operand) {
  if (!operand.is(Op::FConvert) || operand.width() > operand[0].width())
    return false;
  const FastMath shared = flags & flagsOf(operand);
  return shared.contract || shared.reassoc;
}

} // namespace

Lane FloatOps::convert(Lane operand, FloatFormat to, Flush results) const {
  FloatOps wider = *this;
  wider.format_ = to;
  wider.denormals_.results = results;
  const auto [number, negated] = withoutNegation(numberOf(operand));
  const FloatParameter parameter{.format = format_, .converted = to, .note = flags_.packed()};
  const Term converted =
      graph().make(Op::FConvert, layoutOf(to).width(), number, parameter.packed());
  Computed result{negated ? flipSign(converted) : converted, magnifiesRounding(operand)};
  if (maySkipRounding(flags_, innermost(format_, number).term))
    result = wider.underLicences(converted, result.number, {});
  result.poison |= poisonOf(operand);
  return wider.finish(result, operand, format_);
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
