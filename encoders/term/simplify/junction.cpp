/// In `a & b`, the value of b matters only where a is true, and that fixes many of a's parts: every
/// conjunct, and every disjunct under a negation. Evaluating b from those facts finds repeats,
/// complements and absorption at once, whatever the order and nesting. This is what closes the
/// usual refinement goal, in which the target is poison for a subset of the source's reasons. The
/// argument holds bit by bit, so at any width. Both walks visit a bounded number of terms.

#include "encoders/term/simplify/match.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/SmallVector.h>

#include <optional>

namespace assay::simplify {
namespace {

constexpr unsigned maxVisits = 200;

bool isJunction(Term term) { return term.is(Op::And) || term.is(Op::Or); }

/// The value of an operand that leaves the result to the other one.
bool neutralValue(Term junction) { return junction.is(Op::And); }

Term uniform(Term like, bool value) { return value ? allOnesLike(like) : zeroLike(like); }

/// What follows from one term's having one value.
class Facts {
public:
  Facts(Term premise, bool premiseValue) {
    llvm::SmallVector<std::pair<Term, bool>, 32> queue{{premise, premiseValue}};
    for (unsigned next = 0; next < queue.size() && next < maxVisits; ++next) {
      const auto [term, value] = queue[next];
      if (!known_.try_emplace(term, value).second)
        continue;
      if (term.is(Op::Not))
        queue.emplace_back(term[0], !value);
      else if (isJunction(term) && value == neutralValue(term))
        queue.append({{term[0], value}, {term[1], value}});
    }
  }

  std::optional<bool> valueOf(Term term) {
    visitsLeft_ = maxVisits;
    return evaluate(term);
  }

private:
  /// Recurses at most `maxVisits` deep.
  std::optional<bool> evaluate(Term term) {
    if (const auto found = known_.find(term); found != known_.end())
      return found->second;
    if (visitsLeft_ == 0)
      return std::nullopt;
    --visitsLeft_;
    if (term.is(Op::Not)) {
      const std::optional<bool> operand = evaluate(term[0]);
      return operand ? std::optional(!*operand) : std::nullopt;
    }
    if (term.is(Op::Ite) && term.width() == 1)
      return evaluateIte(term);
    return isJunction(term) ? evaluateJunction(term) : std::nullopt;
  }

  std::optional<bool> evaluateJunction(Term term) {
    const bool deciding = !neutralValue(term);
    const std::optional<bool> first = evaluate(term[0]);
    if (first == deciding)
      return first;
    const std::optional<bool> second = evaluate(term[1]);
    return second == deciding || first ? second : std::nullopt;
  }

  std::optional<bool> evaluateIte(Term term) {
    if (const std::optional<bool> condition = evaluate(term[0]))
      return evaluate(term[*condition ? 1 : 2]);
    const std::optional<bool> first = evaluate(term[1]);
    return first && first == evaluate(term[2]) ? first : std::nullopt;
  }

  llvm::SmallDenseMap<Term, bool, 64> known_;
  unsigned visitsLeft_ = 0;
};

/// `term` without what the facts decide, at its top or one level down; null if they decide nothing.
Term under(Facts& facts, Term term) {
  if (const std::optional<bool> value = facts.valueOf(term))
    return uniform(term, *value);
  const bool isNegated = term.is(Op::Not);
  const Term junction = isNegated ? term[0] : term;
  if (!isJunction(junction))
    return {};
  const Term rest = eitherOrder(junction, [&](Term part, Term other) {
    return facts.valueOf(part) == neutralValue(junction) ? other : Term();
  });
  return rest && isNegated ? ~rest : rest;
}

// match:  a & b, a | b, where the neutral value of a decides b or an operand of b
// result: the same without what is decided
Term absorb(Term term) {
  return eitherOrder(term, [&](Term premise, Term other) {
    Facts facts(premise, neutralValue(term));
    const Term reduced = under(facts, other);
    return reduced ? binary(term.op(), premise, reduced) : Term();
  });
}

} // namespace

Family junctionSimplifications() { return {{"absorb", {Op::And, Op::Or}, absorb}}; }

} // namespace assay::simplify
