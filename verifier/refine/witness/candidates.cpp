#include "verifier/refine/witness/candidates.h"

#include "encoders/semantics/reads.h"
#include "encoders/term/build.h"
#include "encoders/term/traverse.h"
#include "verifier/refine/witness/inversion.h"
#include "verifier/refine/witness/matching.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SetVector.h>

namespace assay {
namespace {

constexpr unsigned copyLimit = 8;
constexpr unsigned neighbourLimit = 4;

Substitution substitutionOf(llvm::ArrayRef<Term> choices, llvm::ArrayRef<Term> witness) {
  Substitution substitution;
  for (auto [choice, term] : llvm::zip_equal(choices, witness))
    substitution.set(choice, term);
  return substitution;
}

/// The constants and inputs of a condition by width. An undef lane of a constant vector is usually
/// meant as the value that the other lanes have.
llvm::DenseMap<unsigned, std::vector<Term>> leavesByWidth(Term condition) {
  llvm::DenseMap<unsigned, std::vector<Term>> leaves;
  for (Term term : subterms(condition))
    if (term.operands().empty() && !term.mentions(Role::SourceChoice) && term.width() > 1)
      leaves[term.width()].push_back(term);
  return leaves;
}

} // namespace

Term instantiate(Term condition, llvm::ArrayRef<Term> choices, llvm::ArrayRef<Term> witness) {
  return substitutionOf(choices, witness)(condition);
}

Candidates::Candidates(const Goal& goal, Simplifier& simplify)
    : simplify_(simplify), hinted_(goal, simplify),
      targetChoices_(variablesOf(goal.claim, Role::TargetChoice)) {
  // With its switches set, the source looks most like the target.
  Substitution switched = hinted_.unpairedSwitches();
  partners_ =
      matchChoices({simplify(switched(goal.excuse)), simplify(switched(goal.claim))}, hinted_);
}

Term Candidates::admissible(Term choice, Term term, bool ordered) {
  if (ordered && choice.mentions(Role::SourceFixed))
    term = withDefaults(term, Role::TargetRead);
  return simplify_(term);
}

/// Null for a choice that has no partner and no hint, and reads no input.
Term Candidates::partnerOf(Term choice) const {
  if (const Term partner = partners_.lookup(choice))
    return partner;
  if (const Term hinted = hinted_.guessFor(choice))
    return hinted;
  return inputReadBy(choice);
}

Witness Candidates::guess(Term condition, llvm::ArrayRef<Term> choices, bool ordered) {
  Witness witness;
  bool complete = true;
  for (Term choice : choices) {
    const Term partner = partnerOf(choice);
    witness.push_back(partner ? admissible(choice, partner, ordered) : zeroLike(choice));
    complete &= static_cast<bool>(partner);
  }
  if (complete)
    return witness;

  Substitution others = substitutionOf(choices, witness);
  const auto inverses = invertTowardChoices(condition, others);
  for (auto [choice, term] : llvm::zip_equal(choices, witness))
    if (!partnerOf(choice) && !inverses.at(choice).empty())
      term = admissible(choice, inverses.at(choice).front(), ordered);
  return witness;
}

std::vector<Options> Candidates::alternatives(Term condition, llvm::ArrayRef<Term> choices,
                                              const Witness& first, bool ordered) {
  Witness plain;
  for (Term choice : choices)
    plain.push_back(partnerOf(choice) ? partnerOf(choice) : zeroLike(choice));
  Substitution others = substitutionOf(choices, plain);
  const auto inverses = invertTowardChoices(condition, others);
  auto leaves = leavesByWidth(condition);

  std::vector<Options> all;
  for (auto [choice, guessed, plainTerm] : llvm::zip_equal(choices, first, plain)) {
    llvm::SmallSetVector<Term, 16> terms;
    const auto add = [&](Term term) { terms.insert(admissible(choice, term, ordered)); };
    add(guessed);
    add(plainTerm);
    for (Term target : targetChoices_)
      if (terms.size() < copyLimit && target.width() == choice.width() &&
          inputReadBy(target) == inputReadBy(choice) && hintOf(target).kind == hintOf(choice).kind)
        add(target);
    llvm::for_each(hinted_.optionsFor(choice), add);
    const unsigned copies = terms.size();

    llvm::for_each(inverses.at(choice), add);
    for (Term edge : {zeroLike(choice), allOnesLike(choice), signedMinLike(choice),
                      signedMaxLike(choice), constantLike(choice, 1)})
      add(edge);
    const unsigned limit = terms.size() + neighbourLimit;
    for (Term leaf : leaves[choice.width()])
      if (terms.size() < limit)
        add(leaf);
    all.push_back({{terms.begin(), terms.end()}, copies});
  }
  return all;
}

} // namespace assay
