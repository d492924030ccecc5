#include "verifier/refine/decide.h"

#include "encoders/semantics/not_modelled.h"
#include "encoders/term/graph.h"
#include "verifier/refine/fast_math.h"
#include "verifier/refine/loops/schedule.h"
#include "verifier/refine/refinement.h"

namespace assay {
namespace {

Outcome unknown(std::string reason, std::string stage = {}) {
  return {Verdict::Unknown, std::move(reason), std::move(stage), {}, {}};
}

Outcome decideOrThrow(const ObligationEncoder& encode, const EncodingOptions& options,
                      Deadline deadline) {
  Graph graph;
  Simplifier simplify;
  const Obligation obligation = encode(graph, options);
  Refinement refinement(obligation, simplify, deadline);
  Outcome outcome = refinement.decide();

  if (obligation.takesShortcuts &&
      ((outcome.verdict == Verdict::Proved && obligation.obstacleToProof()) ||
       (outcome.verdict == Verdict::Refuted && obligation.obstacleToRefutation()))) {
    EncodingOptions exact = options;
    exact.shortcuts = false;
    return decideOrThrow(encode, exact, deadline);
  }
  if (outcome.verdict == Verdict::Proved) {
    if (const auto obstacle = obligation.obstacleToProof())
      return unknown("no counterexample, but the model is inexact: " + *obstacle, outcome.stage);
    if (refinement.isVacuous())
      outcome.reason = "only because the source is always UB or poison";
  } else if (outcome.verdict == Verdict::Refuted) {
    if (const auto obstacle = obligation.obstacleToRefutation()) {
      // Without undef inputs the terms are smaller, and may be exact.
      EncodingOptions defined = options;
      defined.undefInputs = false;
      if (options.undefInputs)
        if (Outcome again = decideOrThrow(encode, defined, deadline);
            again.verdict == Verdict::Refuted)
          return again;
      return unknown("a difference may come from an inexact model: " + *obstacle, outcome.stage);
    }
  }
  return outcome;
}

Outcome decideLoopFree(const ObligationEncoder& encode, const EncodingOptions& options,
                       Deadline deadline) {
  return decideUnderFastMath(encode, options, deadline, decideOrThrow);
}

} // namespace

Outcome decide(const ObligationEncoder& encode, const EncodingOptions& options, Deadline deadline) {
  try {
    return decideWithLoops(encode, options, deadline, decideLoopFree);
  } catch (const NotModelled& gap) {
    return unknown(std::string("not modelled: ") + gap.what());
  }
}

} // namespace assay
