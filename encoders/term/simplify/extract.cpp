/// Extractions move toward the leaves, where they meet concatenations and vanish. They stop at
/// arithmetic, of which a narrower copy would be more work for a solver.

#include "encoders/term/simplify/match.h"

#include <llvm/ADT/SmallVector.h>

namespace assay::simplify {
namespace {

/// How far one step descends into nested concatenations.
constexpr unsigned maxDescent = 256;

// match:  x[outer][inner]
// result: x[both]
Term extractOfExtract(Term term) {
  if (!term[0].is(Op::Extract))
    return {};
  return extract(term[0][0], term[0].parameter() + term.parameter(), term.width());
}

// match:  (a :: b)[range]
// result: a[range], b[range], or a[low] :: b[high]
Term extractOfConcat(Term term) {
  Term whole = term[0];
  unsigned low = term.parameter();
  for (unsigned step = 0; step < maxDescent && whole.is(Op::Concat); ++step) {
    const unsigned split = whole[1].width();
    if (low + term.width() <= split) {
      whole = whole[1];
    } else if (low >= split) {
      whole = whole[0];
      low -= split;
    } else {
      return concat(truncate(whole[0], low + term.width() - split), bitsAbove(whole[1], low));
    }
  }
  return whole == term[0] ? Term() : extract(whole, low, term.width());
}

// match:  sext(x)[range]
// result: the bits of x in the range, or else its sign, extended
Term extractOfSignExtend(Term term) {
  if (!term[0].is(Op::SignExtend))
    return {};
  const Term inner = term[0][0];
  const unsigned low = std::min(term.parameter(), inner.width() - 1);
  return signExtend(extract(inner, low, std::min(term.width(), inner.width() - low)), term.width());
}

// match:  (x op y)[range] for a bitwise op
// result: x[range] op y[range]
Term extractOfBitwise(Term term) {
  if (!isBitwise(term[0]))
    return {};
  llvm::SmallVector<Term, 2> slices;
  for (Term operand : term[0].operands())
    slices.push_back(extract(operand, term.parameter(), term.width()));
  return term.graph().make(term[0].op(), term.width(), slices);
}

// match:  (c ? x : y)[range]
// result: c ? x[range] : y[range]
Term extractOfIte(Term term) {
  const Term choice = term[0];
  if (!choice.is(Op::Ite))
    return {};
  return ite(choice[0], extract(choice[1], term.parameter(), term.width()),
             extract(choice[2], term.parameter(), term.width()));
}

/// Whether the low `width` bits of a term need no extraction of their own.
bool truncatesFreely(Term term, unsigned width) {
  return term.isConstant() || (term.is(Op::SignExtend) && term[0].width() <= width) ||
         (isZeroExtension(term) && term[1].width() <= width);
}

// match:  (ext(a) op ext(b))[low] for +, - and *
// result: ext(a)[low] op ext(b)[low]
Term truncateWidenedArithmetic(Term term) {
  const Term wide = term[0];
  const unsigned width = term.width();
  if (term.parameter() != 0 || !(wide.is(Op::Add) || wide.is(Op::Sub) || wide.is(Op::Mul)) ||
      !truncatesFreely(wide[0], width) || !truncatesFreely(wide[1], width))
    return {};
  return binary(wide.op(), truncate(wide[0], width), truncate(wide[1], width));
}

} // namespace

Family extractSimplifications() {
  using enum Op;
  return {{"extract-of-extract", {Extract}, extractOfExtract},
          {"extract-of-concat", {Extract}, extractOfConcat},
          {"extract-of-sign-extend", {Extract}, extractOfSignExtend},
          {"extract-of-bitwise", {Extract}, extractOfBitwise},
          {"extract-of-ite", {Extract}, extractOfIte},
          {"truncate-widened-arithmetic", {Extract}, truncateWidenedArithmetic}};
}

} // namespace assay::simplify
