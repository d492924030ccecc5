#include "encoders/term/narrow_float.h"

#include "encoders/term/build.h"
#include "encoders/term/float_sign.h"

#include <llvm/ADT/APFloat.h>

namespace assay {
namespace {

/// How many operations deep to look.
constexpr unsigned depthLimit = 6;

std::optional<Term> narrowedWithin(Term wide, FloatFormat from, FloatFormat to, unsigned depth) {
  if (wide.isConstant()) {
    llvm::APFloat number(semanticsOf(from), wide.value());
    bool losesInformation = false;
    number.convert(semanticsOf(to), llvm::APFloat::rmNearestTiesToEven, &losesInformation);
    return losesInformation ? std::nullopt
                            : std::optional(wide.graph().constant(number.bitcastToAPInt()));
  }
  FloatParameter parameter = FloatParameter::unpack(wide.parameter());
  if (wide.is(Op::FConvert) && parameter.format == to && parameter.converted == from)
    return wide[0];

  const bool negates = isNegation(wide);
  const bool clearsSign = isAbsolute(wide);
  const bool rounds = wide.is(Op::FRoundToIntegral) && parameter.format == from;
  if (depth == 0 || !(negates || clearsSign || rounds || wide.is(Op::Ite)))
    return std::nullopt;
  const auto inner = narrowedWithin(wide[wide.is(Op::Ite) ? 1 : 0], from, to, depth - 1);
  if (!inner)
    return std::nullopt;
  if (negates || clearsSign)
    return negates ? *inner ^ signedMinLike(*inner) : *inner & signedMaxLike(*inner);
  if (rounds) {
    parameter.format = to;
    return wide.graph().make(wide.op(), inner->width(), *inner, parameter.packed());
  }
  const auto other = narrowedWithin(wide[2], from, to, depth - 1);
  return other ? std::optional(ite(wide[0], *inner, *other)) : std::nullopt;
}

} // namespace

bool holdsAllOf(FloatFormat wide, FloatFormat narrow) {
  return layoutOf(wide).exponentBits >= layoutOf(narrow).exponentBits &&
         layoutOf(wide).fractionBits >= layoutOf(narrow).fractionBits;
}

std::optional<Term> narrowed(Term wide, FloatFormat from, FloatFormat to) {
  if (layoutOf(to).width() >= layoutOf(from).width())
    return std::nullopt;
  return narrowedWithin(wide, from, to, depthLimit);
}

} // namespace assay
