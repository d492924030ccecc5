#include "rules/complex/recipe.h"

#include "encoders/term/build.h"

namespace assay::complex {

Term Recipe::takesPart(Term entry, Term position, unsigned part) const {
  const Term isRight = eq(entry, position + position + constantLike(entry, part));
  return flaw_ == Flaw::FirstLane ? isRight | ne(position, zeroLike(position)) : isRight;
}

Term Recipe::interleaves(Term entry, Term position, Term pairs) {
  const Term pair = lshr(position, constantLike(position, 1));
  return eq(entry, ite(truncate(position, 1), pairs + pair, pair));
}

arm::Rotation Recipe::rotationFor(Signs signs) const {
  using enum arm::Rotation;
  if (!signs.exchangesParts())
    return signs.real ? By180 : By0;
  return signs.real != (flaw_ == Flaw::WrongRotation) ? By90 : By270;
}

} // namespace assay::complex
