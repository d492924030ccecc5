#pragma once

#include "encoders/semantics/loops/induction_plan.h"
#include "verifier/refine/decider.h"
#include "verifier/refine/loops/invariants.h"

namespace assay {

/// The search for a proof for every trip count. A failure says nothing about the programs.
class Induction {
public:
  Induction(const ObligationEncoder& encode, const EncodingOptions& options, Deadline whole,
            Decider decide);

  /// Goes on from where the last call ran out of time.
  std::optional<Outcome> prove(Deadline deadline);

  /// Whether a proof was found for memory and calls that give no undef.
  bool holdsWithoutUndefOutside() const { return holdsWithoutUndefOutside_; }

private:
  std::optional<Outcome> attempt(Invariants invariants, Deadline deadline);
  Obligation encodeTrips(Graph& graph, const EncodingOptions& options);
  Obligation encodeStep(Graph& graph, const EncodingOptions& options, Invariants invariants,
                        Deadline deadline);

  const ObligationEncoder& encode_;
  EncodingOptions options_;
  Deadline whole_; ///< Of the pair.
  Decider decide_;
  InductionPlan plan_;
  std::size_t failures_ = 0;
  bool hasGuessed_ = false;
  bool holdsWithoutUndefOutside_ = false;
  bool needsTime_ = false; ///< Of the latest attempt.
};

} // namespace assay
