#include "verifier/refine/attempt.h"

#include "verifier/refine/cuts/cuts.h"
#include "verifier/refine/refinement.h"

namespace assay {
namespace {

constexpr std::size_t fewestValuesToCut = 12;

/// With undef from outside, the proof without it has said so.
Outcome stateVacuity(Outcome proof, Refinement& refinement, const EncodingOptions& options) {
  if (!options.undefOutside && refinement.isVacuous())
    proof.reason = "only because the source is always UB or poison";
  return proof;
}

} // namespace

Outcome Attempt::decide(Deadline deadline) {
  Refinement refinement(obligation_, simplify_, options_.techniques, deadline);
  Outcome outcome = refinement.decide();
  isOpen_ = refinement.ranOutOfTime();
  if (outcome.verdict != Verdict::Proved)
    return outcome;
  if (const auto obstacle = obligation_.obstacleToProof())
    return {.reason = "no counterexample, but the model is inexact: " + *obstacle,
            .stage = outcome.stage};
  return stateVacuity(std::move(outcome), refinement, options_);
}

Outcome Attempt::decideWithCuts(const ObligationEncoder& encode, Deadline deadline) {
  const bool always = options_.techniques.alwaysCuts;
  if (!always && std::min(obligation_.source.values.size(), obligation_.target.values.size()) <
                     fewestValuesToCut)
    return decide(deadline);
  if (!always)
    if (Outcome outcome = decide(deadline.share(shareBeforeCuts)); !isOpen_)
      return outcome;
  std::optional<Outcome> proof = proveByCuts(encode, options_, deadline.share(cutsShare));
  return proof ? withVacuityStated(std::move(*proof), deadline) : decide(deadline);
}

Outcome Attempt::withVacuityStated(Outcome proof, Deadline deadline) {
  Refinement refinement(obligation_, simplify_, options_.techniques, deadline);
  return stateVacuity(std::move(proof), refinement, options_);
}

} // namespace assay
