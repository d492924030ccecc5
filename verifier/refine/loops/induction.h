#pragma once

#include "verifier/refine/loops/schedule.h"

namespace assay {

/// A failure says nothing about the programs.
struct Induction {
  std::optional<Outcome> proof = {};
  bool needsTime = false; ///< A later deadline might give a proof.
};

/// Looks for a proof for every trip count.
Induction proveByInduction(const ObligationEncoder& encode, const EncodingOptions& options,
                           Deadline deadline, Decider decide);

} // namespace assay
