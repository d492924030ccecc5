#pragma once

/// What the families share. In their comments j and k are constants, c and d are conditions,
/// `a :: b` is a concatenation, and `x[high]` and `x[low]` are slices.

#include "encoders/term/build.h"
#include "encoders/term/simplify/simplification.h"

namespace assay::simplify {

using llvm::APInt;

inline Term constantFor(Term context, const APInt& value) {
  return context.graph().constant(value);
}
inline Term truth(Term context, bool value) { return context.graph().boolean(value); }

/// Whether `term` applies `op` with a constant second operand.
inline bool isWithConstant(Term term, Op op) { return term.is(op) && term[1].isConstant(); }
inline bool isZeroExtension(Term term) { return term.is(Op::Concat) && term[0].isZero(); }
inline bool isBitwise(Term term) { return term.op() >= Op::Not && term.op() <= Op::Xor; }

/// The bits of `value` from `split` up.
inline Term bitsAbove(Term value, unsigned split) {
  return extract(value, split, value.width() - split);
}

/// The first result of `match(a, b)` on the two operands in either order.
template <class Match> Term eitherOrder(Term term, Match match) {
  const Term result = match(term[0], term[1]);
  return result ? result : match(term[1], term[0]);
}

/// The other operand of a binary term that has `operand`, or null.
inline Term otherOperand(Term term, Term operand) {
  return eitherOrder(term, [&](Term one, Term other) { return one == operand ? other : Term(); });
}

} // namespace assay::simplify
