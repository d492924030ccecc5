/// A sum keeps its constant outermost, as `x + k` or `k - x`, so two addresses with one base differ
/// only there.

#include "encoders/term/simplify/match.h"

namespace assay::simplify {
namespace {

bool isConstantMinus(Term term) { return term.is(Op::Sub) && term[0].isConstant(); }

// match:  x + y, x - y on one bit
// result: x ^ y
Term oneBitSum(Term term) { return term.width() == 1 ? term[0] ^ term[1] : Term(); }

// match:  x + 0
// result: x
Term addZero(Term term) { return term[1].isZero() ? term[0] : Term(); }

// match:  x - k
// result: x + -k
Term subtractConstant(Term term) { return term[1].isConstant() ? term[0] + -term[1] : Term(); }

// match:  (x + j) + k, (j - x) + k, ~x + k
// result: x + (j + k), (j + k) - x, (k - 1) - x
Term addConstants(Term term) {
  const Term sum = term[0];
  if (!term[1].isConstant())
    return {};
  if (isWithConstant(sum, Op::Add))
    return sum[0] + (sum[1] + term[1]);
  if (isConstantMinus(sum))
    return (sum[0] + term[1]) - sum[1];
  return sum.is(Op::Not) ? (term[1] + allOnesLike(term)) - sum[0] : Term();
}

// match:  (x + k) + y, (k - x) + y
// result: (x + y) + k, (y - x) + k
Term hoistFromAdd(Term term) {
  if (term[1].isConstant())
    return {};
  return eitherOrder(term, [](Term sum, Term other) {
    if (isWithConstant(sum, Op::Add))
      return (sum[0] + other) + sum[1];
    return isConstantMinus(sum) ? (other - sum[1]) + sum[0] : Term();
  });
}

// match:  x - (y + k), x - (k - y), (x + k) - y, (k - x) - y
// result: (x - y) - k, (x + y) - k, (x - y) + k, k - (x + y)
Term hoistFromSub(Term term) {
  const Term left = term[0];
  const Term right = term[1];
  if (isWithConstant(right, Op::Add))
    return (left - right[0]) - right[1];
  if (isConstantMinus(right))
    return (left + right[1]) - right[0];
  if (isWithConstant(left, Op::Add))
    return (left[0] - right) + left[1];
  return isConstantMinus(left) ? left[0] - (left[1] + right) : Term();
}

// match:  -1 - x, k - ~x
// result: ~x, x + (k + 1)
Term subtractAsNot(Term term) {
  if (term[0].isAllOnes())
    return ~term[1];
  if (term[0].isConstant() && term[1].is(Op::Not))
    return term[1][0] + (term[0] + constantLike(term, 1));
  return {};
}

// match:  ~(x + k), ~(k - x)
// result: ~k - x, x + ~k
Term notOfSum(Term term) {
  const Term sum = term[0];
  if (isWithConstant(sum, Op::Add))
    return ~sum[1] - sum[0];
  return isConstantMinus(sum) ? sum[1] + ~sum[0] : Term();
}

// match:  x - x, (x + y) - x, x - (x + y), x - (x - y), (x - y) - x
// result: 0, y, -y, y, -y
Term cancelInSub(Term term) {
  const Term left = term[0];
  const Term right = term[1];
  if (left == right)
    return zeroLike(term);
  if (const Term rest = left.is(Op::Add) ? otherOperand(left, right) : Term())
    return rest;
  if (const Term rest = right.is(Op::Add) ? otherOperand(right, left) : Term())
    return -rest;
  if (right.is(Op::Sub) && right[0] == left)
    return right[1];
  return left.is(Op::Sub) && left[0] == right ? -left[1] : Term();
}

// match:  (x - y) + y
// result: x
Term cancelInAdd(Term term) {
  return eitherOrder(term, [](Term difference, Term other) {
    return difference.is(Op::Sub) && difference[1] == other ? difference[0] : Term();
  });
}

// match:  x + x
// result: x << 1
Term addSelf(Term term) {
  return term[0] == term[1] ? shl(term[0], constantLike(term, 1)) : Term();
}

// match:  (a :: 0) + zext(b), where b fits the zeros
// result: (a :: 0) | zext(b)
Term addDisjoint(Term term) {
  return eitherOrder(term, [](Term high, Term low) {
    const bool isDisjoint = high.is(Op::Concat) && high[1].isZero() && isZeroExtension(low) &&
                            low[1].width() <= high[1].width();
    return isDisjoint ? high | low : Term();
  });
}

} // namespace

Family sumSimplifications() {
  using enum Op;
  return {{"one-bit-sum", {Add, Sub}, oneBitSum},
          {"add-zero", {Add}, addZero},
          {"cancel-in-add", {Add}, cancelInAdd},
          {"add-constants", {Add}, addConstants},
          {"add-self", {Add}, addSelf},
          {"hoist-from-add", {Add}, hoistFromAdd},
          {"add-disjoint", {Add}, addDisjoint},
          {"subtract-constant", {Sub}, subtractConstant},
          {"cancel-in-sub", {Sub}, cancelInSub},
          {"hoist-from-sub", {Sub}, hoistFromSub},
          {"subtract-as-not", {Sub}, subtractAsNot},
          {"not-of-sum", {Not}, notOfSum}};
}

} // namespace assay::simplify
