/// `<` stands for both orders. A constant ends up on its right.

#include "encoders/term/simplify/match.h"

namespace assay::simplify {
namespace {

Term leastFor(Term term) { return term.is(Op::Slt) ? signedMinLike(term[0]) : zeroLike(term[0]); }

// match:  x < x
// result: false
Term lessThanSelf(Term term) { return term[0] == term[1] ? truth(term, false) : Term(); }

// match:  x < y on one bit
// result: ~x & y, or x & ~y if signed
Term oneBitOrder(Term term) {
  if (term[0].width() != 1)
    return {};
  return term.is(Op::Ult) ? ~term[0] & term[1] : term[0] & ~term[1];
}

// match:  k < x
// result: ~(x < k + 1), or false for the greatest k
Term constantOnLeft(Term term) {
  if (!term[0].isConstant())
    return {};
  const Term next = term[0] + constantLike(term[0], 1);
  return next == leastFor(term) ? truth(term, false) : ~binary(term.op(), term[1], next);
}

// match:  x < least, x < least + 1, x < greatest
// result: false, x == least, x != greatest
Term lessThanExtreme(Term term) {
  if (!term[1].isConstant())
    return {};
  const Term least = leastFor(term);
  const APInt distance = term[1].value() - least.value();
  if (distance.isZero())
    return truth(term, false);
  if (distance.isOne())
    return eq(term[0], least);
  return distance.isAllOnes() ? ne(term[0], term[1]) : Term();
}

// match:  x <s 0, x <u signed min
// result: the sign of x, its complement
Term signTest(Term term) {
  if (term.is(Op::Slt))
    return term[1].isZero() ? signBit(term[0]) : Term();
  return term[1].isConstant() && term[1].value().isSignMask() ? ~signBit(term[0]) : Term();
}

// match:  ~x < ~y, ~x < k
// result: y < x, ~k < x
Term orderOfComplements(Term term) {
  if (!term[0].is(Op::Not) || !(term[1].is(Op::Not) || term[1].isConstant()))
    return {};
  return binary(term.op(), ~term[1], term[0][0]);
}

// match:  a :: b < x :: y, where a and x are the same or constants, or b and y are
// result: a < x | (a == x & b <u y), of which one part is decided
Term orderOfPieces(Term term) {
  const Term left = term[0];
  const Term right = term[1];
  if (!left.is(Op::Concat) || !(right.is(Op::Concat) || right.isConstant()))
    return {};
  const unsigned split = left[1].width();
  if (right.is(Op::Concat) && right[1].width() != split)
    return {};
  const Term high = right.isConstant() ? bitsAbove(right, split) : right[0];
  const Term low = right.isConstant() ? truncate(right, split) : right[1];
  const auto isDecided = [](Term a, Term b) {
    return a == b || (a.isConstant() && b.isConstant());
  };
  if (!isDecided(left[0], high) && !isDecided(left[1], low))
    return {};
  const Term highLess = binary(term.op(), left[0], high);
  if (ult(left[1], low).isAllOnes())
    return ~binary(term.op(), high, left[0]);
  return highLess | (eq(left[0], high) & ult(left[1], low));
}

// match:  sext(a) < sext(b), sext(a) < k, and the same for ==
// result: the comparison at the narrow width, or what a constant out of range decides
Term compareSignExtensions(Term term) {
  const Term right = term[1];
  if (!term[0].is(Op::SignExtend))
    return {};
  const Term narrow = term[0][0];
  if (right.is(Op::SignExtend)) {
    const unsigned width = std::max(narrow.width(), right[0].width());
    return binary(term.op(), signExtend(narrow, width), signExtend(right[0], width));
  }
  if (!right.isConstant())
    return {};
  if (right.value().isSignedIntN(narrow.width()))
    return binary(term.op(), narrow, truncate(right, narrow.width()));
  if (term.is(Op::Ult))
    return ~signBit(narrow);
  return truth(term, term.is(Op::Slt) && !right.value().isNegative());
}

} // namespace

Family orderSimplifications() {
  using enum Op;
  return {{"less-than-self", {Ult, Slt}, lessThanSelf},
          {"one-bit-order", {Ult, Slt}, oneBitOrder},
          {"constant-on-left", {Ult, Slt}, constantOnLeft},
          {"less-than-extreme", {Ult, Slt}, lessThanExtreme},
          {"sign-test", {Ult, Slt}, signTest},
          {"order-of-complements", {Ult, Slt}, orderOfComplements},
          {"order-of-pieces", {Ult, Slt}, orderOfPieces},
          {"compare-sign-extensions", {Eq, Ult, Slt}, compareSignExtensions}};
}

} // namespace assay::simplify
