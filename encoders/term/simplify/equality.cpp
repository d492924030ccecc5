#include "encoders/term/simplify/match.h"

namespace assay::simplify {
namespace {

// match:  x == x
// result: true
Term equalToSelf(Term term) { return term[0] == term[1] ? truth(term, true) : Term(); }

// match:  x == y on one bit
// result: ~(x ^ y)
Term oneBitEquality(Term term) { return term[0].width() == 1 ? ~(term[0] ^ term[1]) : Term(); }

// match:  ~x == k, x + j == k, j - x == k, x ^ j == k
// result: x == the constant that solves it
Term solveForOperand(Term term) {
  const Term left = term[0];
  const Term constant = term[1];
  if (!constant.isConstant())
    return {};
  if (left.is(Op::Not))
    return eq(left[0], ~constant);
  if (isWithConstant(left, Op::Add))
    return eq(left[0], constant - left[1]);
  if (left.is(Op::Sub) && left[0].isConstant())
    return eq(left[1], left[0] - constant);
  return isWithConstant(left, Op::Xor) ? eq(left[0], constant ^ left[1]) : Term();
}

// match:  x - y == 0, x ^ y == 0
// result: x == y
Term differenceIsZero(Term term) {
  const bool isDifference = term[0].is(Op::Sub) || term[0].is(Op::Xor);
  return isDifference && term[1].isZero() ? eq(term[0][0], term[0][1]) : Term();
}

// match:  x + y == x, x ^ y == x, x - y == x
// result: y == 0
Term equalToOwnOperand(Term term) {
  return eitherOrder(term, [](Term whole, Term part) {
    Term rest;
    if (whole.is(Op::Add) || whole.is(Op::Xor))
      rest = otherOperand(whole, part);
    else if (whole.is(Op::Sub) && whole[0] == part)
      rest = whole[1];
    return rest ? eq(rest, zeroLike(rest)) : Term();
  });
}

// match:  x + y == x + z, and the same for ^, - and ~
// result: y == z
Term cancelOnBothSides(Term term) {
  const Term left = term[0];
  const Term right = term[1];
  if (left.op() != right.op())
    return {};
  if (left.is(Op::Not))
    return eq(left[0], right[0]);
  if (left.is(Op::Sub) && (left[0] == right[0] || left[1] == right[1]))
    return left[0] == right[0] ? eq(left[1], right[1]) : eq(left[0], right[0]);
  if (!left.is(Op::Add) && !left.is(Op::Xor))
    return {};
  return eitherOrder(left, [&](Term shared, Term rest) {
    const Term otherRest = otherOperand(right, shared);
    return otherRest ? eq(rest, otherRest) : Term();
  });
}

// match:  x + j == y + k
// result: x == y + (k - j)
Term gatherOffsets(Term term) {
  if (!isWithConstant(term[0], Op::Add) || !isWithConstant(term[1], Op::Add))
    return {};
  return eq(term[0][0], term[1][0] + (term[1][1] - term[0][1]));
}

// match:  a :: b == y, where y is cheap to slice
// result: a == y[high] & b == y[low]
Term equalPieces(Term term) {
  return eitherOrder(term, [](Term pieces, Term other) {
    if (!pieces.is(Op::Concat) || !(other.isConstant() || other.is(Op::Concat) || isBitwise(other)))
      return Term();
    const unsigned split = pieces[1].width();
    return eq(pieces[0], bitsAbove(other, split)) & eq(pieces[1], truncate(other, split));
  });
}

// match:  (c ? x : y) == z, where z is an arm, or it and an arm are constants
// result: c ? x == z : y == z
Term equalToArm(Term term) {
  return eitherOrder(term, [](Term choice, Term other) {
    const auto isDecided = [&](Term arm) {
      return arm == other || (arm.isConstant() && other.isConstant());
    };
    if (!choice.is(Op::Ite) || !(isDecided(choice[1]) || isDecided(choice[2])))
      return Term();
    return ite(choice[0], eq(choice[1], other), eq(choice[2], other));
  });
}

// match:  (c ? x : y) == (c ? x : z), and its mirror image
// result: c | y == z
Term equalChoices(Term term) {
  const Term left = term[0];
  const Term right = term[1];
  if (!left.is(Op::Ite) || !right.is(Op::Ite) || left[0] != right[0] ||
      (left[1] != right[1] && left[2] != right[2]))
    return {};
  return ite(left[0], eq(left[1], right[1]), eq(left[2], right[2]));
}

} // namespace

Family equalitySimplifications() {
  using enum Op;
  return {{"equal-to-self", {Eq}, equalToSelf},
          {"one-bit-equality", {Eq}, oneBitEquality},
          {"solve-for-operand", {Eq}, solveForOperand},
          {"difference-is-zero", {Eq}, differenceIsZero},
          {"equal-to-own-operand", {Eq}, equalToOwnOperand},
          {"cancel-on-both-sides", {Eq}, cancelOnBothSides},
          {"gather-offsets", {Eq}, gatherOffsets},
          {"equal-pieces", {Eq}, equalPieces},
          {"equal-to-arm", {Eq}, equalToArm},
          {"equal-choices", {Eq}, equalChoices}};
}

} // namespace assay::simplify
