#pragma once

#include "encoders/term/simplifier.h"
#include "encoders/term/traverse.h"
#include "verifier/refine/goal.h"

namespace assay {

/// The hint of a choice, or of the choice that it is a copy of.
const Hint& hintOf(Term choice);

/// Guesses for the choices that operations make, from their hints.
class HintedChoices {
public:
  HintedChoices(const Goal& goal, Simplifier& simplify);

  /// Equal for choices that are about equal values, and zero for a choice with no hint.
  std::size_t subjectOf(Term choice) const;

  /// Sets each switch of the source that has no counterpart in the target to its guess.
  Substitution unpairedSwitches() const;

  /// For a choice with no partner; null if it has no hint.
  Term guessFor(Term choice) const;
  /// Further terms to try.
  std::vector<Term> optionsFor(Term choice) const;

private:
  void findSubjects(Simplifier& simplify);
  void setSwitches(const Goal& goal, Simplifier& simplify);
  void findResults(const Goal& goal);

  std::vector<Term> choices_;
  // The first three are by the original choice.
  llvm::DenseMap<Term, std::size_t> subjects_;
  llvm::DenseMap<Term, std::size_t> kinships_; ///< As a subject, without the first value.
  llvm::DenseMap<Term, Term> switches_;
  llvm::DenseMap<Term, llvm::SmallVector<Term, 2>> results_;
};

} // namespace assay
