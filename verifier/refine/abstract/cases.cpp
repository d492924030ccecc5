// A SAT solver can try each shift amount by itself, but it cannot then see that the two sides have
// become the same circuit. After a substitution the simplifier and the normal forms can.

#include "verifier/refine/abstract/cases.h"

#include "encoders/term/build.h"
#include "encoders/term/traverse.h"

namespace assay {
namespace {

constexpr unsigned maxCases = 128;
constexpr unsigned widestIndex = 5;

/// A term, and how many of its least values get a case each.
struct Pivot {
  Term term;
  unsigned values = 0;
  bool byPowers = false; ///< Then the values are the least powers of two.
};

Pivot pivotOf(Term term) {
  // An index into lanes.
  if (term.is(Op::Ite) && term[0].is(Op::Eq) && term[0][1].isConstant() &&
      term[0][1].width() <= widestIndex)
    return {term[0][0], 1U << term[0][1].width()};
  if (term.is(Op::Ite) && term.width() > 1)
    return {term[0], 2};
  if ((term.is(Op::TrailingZeros) || term.is(Op::LeadingZeros)) && term.width() < maxCases)
    return {term, term.width()};
  // The lowest bit that is set.
  if (term.is(Op::And) && term.width() <= maxCases)
    for (unsigned index : {0U, 1U})
      if (term[index].is(Op::Sub) && term[index][0].isZero() && term[index][1] == term[1 - index])
        return {term, term.width(), true};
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

  const auto caseOf = [&](Term constant) {
    Substitution substitute;
    substitute.set(pivot.term, constant);
    return eq(pivot.term, constant) & substitute(formula);
  };
  std::vector<Term> cases;
  const Term one = constantLike(pivot.term, 1);
  const Term last = constantLike(pivot.term, pivot.values - 1);
  if (pivot.byPowers) {
    const Term cleared = pivot.term & (pivot.term + allOnesLike(one));
    cases.push_back(ne(cleared, zeroLike(one)) & formula);
    cases.push_back(caseOf(zeroLike(one)));
  } else if (!last.isAllOnes()) {
    cases.push_back(ult(last, pivot.term) & formula);
  }
  for (unsigned value = 0; value < pivot.values; ++value)
    cases.push_back(
        caseOf(pivot.byPowers ? shl(one, constantLike(one, value)) : constantLike(one, value)));
  return cases;
}

} // namespace assay
