#include "encoders/semantics/float/float_bits.h"

#include <llvm/ADT/APFloat.h>

namespace assay {
namespace {

Term magnitudeOf(Term bits) { return truncate(bits, bits.width() - 1); }

Term exponentOf(FloatFormat format, Term bits) {
  const FloatLayout layout = layoutOf(format);
  return extract(bits, layout.fractionBits, layout.exponentBits);
}

Term infiniteMagnitude(FloatFormat format, Graph& graph) {
  const FloatLayout layout = layoutOf(format);
  return graph.constant(llvm::APInt::getBitsSetFrom(layout.width() - 1, layout.fractionBits));
}

Term isNormal(FloatFormat format, Term bits) {
  const Term exponent = exponentOf(format, bits);
  return ne(exponent, zeroLike(exponent)) & ne(exponent, allOnesLike(exponent));
}

} // namespace

Term isNan(FloatFormat format, Term bits) {
  return ult(infiniteMagnitude(format, bits.graph()), magnitudeOf(bits));
}

Term isSignallingNan(FloatFormat format, Term bits) {
  return isNan(format, bits) & ~signBit(fractionOf(format, bits));
}

Term isInfinite(FloatFormat format, Term bits) {
  return eq(magnitudeOf(bits), infiniteMagnitude(format, bits.graph()));
}

Term isSubnormal(FloatFormat format, Term bits) {
  const Term exponent = exponentOf(format, bits);
  return eq(exponent, zeroLike(exponent)) & ~isFloatZero(bits);
}

Term isFloatZero(Term bits) { return eq(magnitudeOf(bits), zeroLike(magnitudeOf(bits))); }

Term isInClasses(FloatFormat format, Term bits, unsigned mask) {
  Graph& graph = bits.graph();
  const auto wanted = [&](unsigned bit) { return graph.boolean((mask >> bit & 1) != 0); };
  Term any = isNan(format, bits) & ite(signBit(fractionOf(format, bits)), wanted(1), wanted(0));
  unsigned negative = 2;
  for (Term isOfSize : {isInfinite(format, bits), isNormal(format, bits), isSubnormal(format, bits),
                        isFloatZero(bits)}) {
    any |= isOfSize & ite(signBit(bits), wanted(negative), wanted(11 - negative));
    ++negative;
  }
  return any;
}

Term flipSign(Term bits) { return bits ^ signedMinLike(bits); }

Term clearSign(Term bits) { return bits & signedMaxLike(bits); }

Term fractionOf(FloatFormat format, Term bits) {
  return truncate(bits, layoutOf(format).fractionBits);
}

Term resizeFraction(Term fraction, unsigned width) {
  if (width <= fraction.width())
    return extract(fraction, fraction.width() - width, width);
  return concat(fraction, fraction.graph().constant(width - fraction.width(), 0));
}

Normalised normalise(FloatFormat format, Term number) {
  constexpr unsigned wide = 32; // Holds any format's exponent.
  const FloatLayout layout = layoutOf(format);
  const Term fraction = fractionOf(format, number);
  const Term shift = ite(isSubnormal(format, number),
                         leadingZeros(fraction) + constantLike(fraction, 1), zeroLike(fraction));
  const Term stored = zeroExtend(extract(number, layout.fractionBits, layout.exponentBits), wide);
  const Term biased = ite(isSubnormal(format, number),
                          constantLike(stored, 1) - zeroExtendOrTruncate(shift, wide), stored);
  return {shl(fraction, shift), biased - constantLike(biased, layout.bias())};
}

Term isBelow(Term left, Term right) {
  const Term leftSize = magnitudeOf(left);
  const Term rightSize = magnitudeOf(right);
  return ite(signBit(left), ~signBit(right) | ult(rightSize, leftSize),
             ~signBit(right) & ult(leftSize, rightSize));
}

Term floatConstant(Graph& graph, FloatFormat format, double value) {
  llvm::APFloat number(value);
  bool losesInformation = false;
  number.convert(semanticsOf(format), llvm::RoundingMode::NearestTiesToEven, &losesInformation);
  return graph.constant(number.bitcastToAPInt());
}

std::optional<Dyadic> dyadicOf(FloatFormat format, Term constant) {
  const FloatLayout layout = layoutOf(format);
  if (constant.width() != layout.width() || exponentOf(format, constant).isAllOnes())
    return std::nullopt;
  const int biased = static_cast<int>(exponentOf(format, constant).value().getZExtValue());
  llvm::APInt significand = fractionOf(format, constant).value().zext(layout.width());
  significand.setBitVal(layout.fractionBits, biased != 0);
  if (significand.isZero())
    return Dyadic{constant.value().isNegative(), significand, 0};
  const unsigned zeros = significand.countr_zero();
  return Dyadic{constant.value().isNegative(), significand.lshr(zeros),
                std::max(biased, 1) - layout.bias() - static_cast<int>(layout.fractionBits) +
                    static_cast<int>(zeros)};
}

} // namespace assay
