#include "verifier/refine/attempt.h"

#include "verifier/refine/cuts/cuts.h"
#include "verifier/refine/refinement.h"

namespace assay {
namespace {

constexpr std::size_t fewestValuesToCut = 12;
constexpr double shareBeforeCuts = 0.002;
constexpr double cutsShare = 0.5;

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
  return withVacuityStated(std::move(outcome), refinement);
}

Outcome Attempt::decideWithCuts(const ObligationEncoder& encode, Deadline deadline) {
  const bool always = options_.techniques.alwaysCuts;
  const bool sharesReads = obligation_.source.sharesReads || obligation_.target.sharesReads;
  // Induction puts terms for variables, and would miss those behind a stand-in.
  if (!options_.techniques.split || options_.induction != nullptr ||
      !(always || sharesReads || obligation_.source.values.size() >= fewestValuesToCut))
    return decide(deadline);
  if (!always && !sharesReads)
    if (Outcome outcome = decide(deadline.share(shareBeforeCuts)); !isOpen_)
      return outcome;
  if (!proveByCuts(encode, options_, deadline.share(cutsShare)))
    return decide(deadline);
  isOpen_ = false;
  Refinement refinement(obligation_, simplify_, options_.techniques, deadline);
  return withVacuityStated(
      {.verdict = Verdict::Proved, .stage = "cuts", .assumptions = obligation_.assumptions},
      refinement);
}

Outcome Attempt::withVacuityStated(Outcome proof, Refinement& refinement) const {
  if (refinement.isVacuous())
    proof.reason = "only because the source is always UB or poison";
  return proof;
}

} // namespace assay
