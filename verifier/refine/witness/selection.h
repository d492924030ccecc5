#pragma once

#include "verifier/refine/model_finder.h"
#include "verifier/refine/witness/candidates.h"

#include <optional>

namespace assay {

/// The question of which term to take for each choice, so that a condition holds in several models.
class Selection {
public:
  /// `options` has the terms to pick from for each choice.
  Selection(Term condition, llvm::ArrayRef<Term> choices, std::vector<std::vector<Term>> options,
            llvm::ArrayRef<Model> models);

  std::optional<Witness> search(ModelFinder& finder, Simplifier& simplify, Deadline deadline) const;

  /// The last option of each choice is known to work; prefers earlier ones as far as they do too.
  Witness improveOnLast(Simplifier& simplify) const;

private:
  Witness preferEarlier(Model picks, Simplifier& simplify) const;

  std::vector<std::vector<Term>> options_;
  std::vector<Term> selectors_; ///< For each choice, the index of its option.
  Term works_;
};

} // namespace assay
