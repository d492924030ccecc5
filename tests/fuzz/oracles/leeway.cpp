#include "oracles/leeway.h"

#include "encoders/term/build.h"
#include "encoders/term/graph.h"

namespace assay::oracles {
namespace {

using llvm::APFloat;
using llvm::APInt;

/// A NaN's fraction in another format keeps its high bits.
APInt resized(const Scalar& nan, const Scalar& like) {
  const unsigned from = layoutOf(nan.type.format()).fractionBits;
  const unsigned to = layoutOf(like.type.format()).fractionBits;
  const APInt fraction = nan.bits.trunc(from).zext(from + to).shl(to).lshr(from).trunc(to);
  return APFloat::getInf(like.f().getSemantics()).bitcastToAPInt() | fraction.zext(like.width());
}

} // namespace

Term isWithinLeeway(Term bits, const Place& place, bool keepsNans) {
  Graph& graph = bits.graph();
  const Scalar& real = place.result();
  const auto hasMagnitude = [&](const APInt& wanted) {
    return eq(bits & signedMaxLike(bits), graph.constant(wanted));
  };
  if (real.isFloat() && real.f().isZero() && place.has("nsz"))
    return hasMagnitude(APInt::getZero(real.width()));
  if (!real.isFloat() || !real.f().isNaN() || keepsNans)
    return eq(bits, graph.constant(real.bits));

  const APInt preferred = APFloat::getQNaN(real.f().getSemantics()).bitcastToAPInt();
  Term allowed = hasMagnitude(preferred);
  for (const Scalars& argument : place.row)
    for (const Scalar& lane : argument) {
      if (!lane.isFloat() || !lane.f().isNaN())
        continue;
      const APInt unchanged = resized(lane, real);
      allowed |= hasMagnitude(unchanged | preferred);
      if (APFloat(real.f().getSemantics(), unchanged).isNaN())
        allowed |= hasMagnitude(unchanged);
    }
  return allowed;
}

} // namespace assay::oracles
