#include "verifier/refine/attempt.h"

#include "verifier/refine/refinement.h"

namespace assay {

Outcome Attempt::decide(Deadline deadline) {
  Refinement refinement(obligation_, simplify_, techniques_, deadline);
  Outcome outcome = refinement.decide();
  isOpen_ = refinement.ranOutOfTime();
  if (outcome.verdict != Verdict::Proved)
    return outcome;
  if (const auto obstacle = obligation_.obstacleToProof())
    return {.reason = "no counterexample, but the model is inexact: " + *obstacle,
            .stage = outcome.stage};
  if (refinement.isVacuous())
    outcome.reason = "only because the source is always UB or poison";
  return outcome;
}

} // namespace assay
