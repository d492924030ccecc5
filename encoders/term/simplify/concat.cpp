/// A concatenation nests to the right, and neighbours that were cut from one term are joined again.

#include "encoders/term/simplify/match.h"

namespace assay::simplify {
namespace {

/// A longer high part keeps its shape: moving it would cost its length for each new piece.
constexpr unsigned maxMovedPieces = 16;
/// How many operations deep two neighbours are compared.
constexpr unsigned maxJoinDepth = 4;

Term join(Term high, Term low, unsigned depth);

/// Joins two slices of one bitwise operation. One with a constant would only be split again.
Term joinBitwise(Term high, Term low, unsigned depth) {
  if (high.is(Op::Not)) {
    const Term joined = join(high[0], low[0], depth);
    return joined ? ~joined : Term();
  }
  if (high[1].isConstant())
    return {};
  return eitherOrder(low, [&](Term lowFirst, Term lowSecond) {
    const Term first = join(high[0], lowFirst, depth);
    const Term second = first ? join(high[1], lowSecond, depth) : Term();
    return second ? binary(high.op(), first, second) : Term();
  });
}

/// A term for `high :: low` with no concatenation, or null.
Term join(Term high, Term low, unsigned depth) {
  if (high.op() != low.op())
    return {};
  if (high.isConstant())
    return concat(high, low);
  if (high.is(Op::Extract) && high[0] == low[0] &&
      high.parameter() == low.parameter() + low.width())
    return extract(low[0], low.parameter(), high.width() + low.width());
  if (depth == maxJoinDepth)
    return {};
  if (isBitwise(high))
    return joinBitwise(high, low, depth + 1);
  if (!high.is(Op::Ite) || high[0] != low[0])
    return {};
  const Term ifTrue = join(high[1], low[1], depth + 1);
  const Term ifFalse = ifTrue ? join(high[2], low[2], depth + 1) : Term();
  return ifFalse ? ite(high[0], ifTrue, ifFalse) : Term();
}

// match:  x[high] :: x[low], j :: k, also in front of further pieces
// result: x[both], one constant
Term joinNeighbours(Term term) {
  if (!term[1].is(Op::Concat))
    return join(term[0], term[1], 0);
  const Term joined = join(term[0], term[1][0], 0);
  return joined ? concat(joined, term[1][1]) : Term();
}

// match:  (a :: b) :: x
// result: a :: (b :: x)
Term nestRight(Term term) {
  unsigned pieces = 1;
  for (Term rest = term[0]; rest.is(Op::Concat); rest = rest[1])
    if (++pieces > maxMovedPieces)
      return {};
  return pieces > 1 ? concat(term[0][0], concat(term[0][1], term[1])) : Term();
}

// match:  sext(sext(x))
// result: sext(x)
Term doubleSignExtend(Term term) {
  return term[0].is(Op::SignExtend) ? signExtend(term[0][0], term.width()) : Term();
}

// match:  sext(k :: x)
// result: sext(k) :: x
Term signExtendKnownSign(Term term) {
  const Term inner = term[0];
  if (!inner.is(Op::Concat) || !inner[0].isConstant())
    return {};
  return concat(signExtend(inner[0], term.width() - inner[1].width()), inner[1]);
}

} // namespace

Family concatSimplifications() {
  using enum Op;
  return {{"nest-right", {Concat}, nestRight},
          {"join-neighbours", {Concat}, joinNeighbours},
          {"double-sign-extend", {SignExtend}, doubleSignExtend},
          {"sign-extend-known-sign", {SignExtend}, signExtendKnownSign}};
}

} // namespace assay::simplify
