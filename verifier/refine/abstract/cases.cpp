// A SAT solver can try each shift amount by itself, but it cannot then see that the two sides have
// become the same circuit. After a substitution the simplifier and the normal forms can.

#include "verifier/refine/abstract/cases.h"

#include "encoders/term/build.h"
#include "encoders/term/traverse.h"

namespace assay {
namespace {

constexpr unsigned maxCases = 128;

/// A term, and how many of its least values get a case each.
struct Pivot {
  Term term;
  unsigned values = 0;
  bool byPowers = false; ///< Then the values are the least powers of two.
};

Pivot pivotOf(Term term) {
  if (term.is(Op::Ite) && term.width() > 1)
    return {term[0], 2};
  // A test for a power of two: each one gets a case.
  if (term.is(Op::And) && term.width() <= maxCases)
    for (unsigned index : {0U, 1U})
      if (const Term below = term[index];
          below.is(Op::Add) && below[0] == term[1 - index] && below[1].isAllOnes())
        return {below[0], term.width(), true};
  if (!term.is(Op::Shl) && !term.is(Op::LShr) && !term.is(Op::AShr))
    return {};
  Term amount = term[1];
  if (amount.is(Op::Concat) && amount[0].isZero())
    amount = amount[1];
  if (amount.isConstant() || term.width() > maxCases)
    return {};
  return {amount, std::min(term.width(), 1U << std::min(amount.width(), 8U))};
}

} // namespace

std::vector<Term> splitIntoCases(Term formula) {
  // The earliest is the likeliest to decide others too, as n does 32 - n.
  Pivot pivot;
  for (Term term : subterms(formula))
    if (const Pivot other = pivotOf(term);
        other.term && (!pivot.term || other.term.id() < pivot.term.id()))
      pivot = other;
  if (!pivot.term)
    return {};

  std::vector<Term> cases;
  const Term one = constantLike(pivot.term, 1);
  const Term last = constantLike(pivot.term, pivot.values - 1);
  if (pivot.byPowers) {
    const Term cleared = pivot.term & (pivot.term + allOnesLike(one));
    cases.push_back((ne(cleared, zeroLike(one)) | eq(pivot.term, zeroLike(one))) & formula);
  } else if (!last.isAllOnes()) {
    cases.push_back(ult(last, pivot.term) & formula);
  }
  for (unsigned value = 0; value < pivot.values; ++value) {
    const Term constant =
        pivot.byPowers ? shl(one, constantLike(one, value)) : constantLike(one, value);
    Substitution substitute;
    substitute.set(pivot.term, constant);
    cases.push_back(eq(pivot.term, constant) & substitute(formula));
  }
  return cases;
}

} // namespace assay
