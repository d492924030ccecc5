#include "encoders/semantics/fixed_point.h"

#include "encoders/term/build.h"

namespace assay {

Lane fixedPointProduct(Execution& execution, FixedPointFormat format, Lane left, Lane right,
                       const std::string& name) {
  const bool isSigned = format.signedness == Signedness::Signed;
  const unsigned width = left.bits.width();
  const auto widen = [&](Term term) {
    return isSigned ? signExtend(term, 2 * width) : zeroExtend(term, 2 * width);
  };

  Term product = widen(left.bits) * widen(right.bits);
  if (format.scale > 0) {
    const Term fraction = truncate(product, format.scale);
    const Term roundsUp =
        ne(fraction, zeroLike(fraction)) & execution.choose(name + ".up", 1, {left, right});
    const Term roundedDown = (isSigned ? ashr : lshr)(product, constantLike(product, format.scale));
    product = roundedDown + zeroExtend(roundsUp, 2 * width);
  }

  const Lane result{truncate(product, width), left.poison | right.poison};
  const Term fits = eq(widen(result.bits), product);
  if (!format.saturates) {
    execution.undefinedIf(~result.poison & ~fits, name + " overflows");
    return result;
  }
  const Term limit =
      isSigned ? ite(signBit(product), signedMinLike(result.bits), signedMaxLike(result.bits))
               : allOnesLike(result.bits);
  return {ite(fits, result.bits, limit), result.poison};
}

} // namespace assay
