#pragma once

#include "verifier/refine/claim.h"
#include "verifier/refine/goal.h"
#include "verifier/refine/model_finder.h"

namespace assay {

/// Checks counterexamples against the terms as the semantics built them, so that no fault in the
/// simplifier, the split or a solver's model can cause a refutation.
class Replay {
public:
  Replay(const Obligation& obligation, const Claims& claims, ModelFinder& finder);

  /// Whether the precondition holds, and no choices of the source give it UB or satisfy the claims
  /// in all the runs. Only the runs' inputs and target choices are used.
  Satisfiable isCounterexample(const Runs& runs, Deadline deadline);

  /// The terms that a replay evaluates.
  std::array<Term, 2> terms() const { return {excuse_, claim_}; }

private:
  Term excuse_;
  Term claim_;
  ModelFinder& finder_;
};

} // namespace assay
