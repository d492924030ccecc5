#pragma once

#include "verifier/refine/decider.h"

namespace assay {

/// Calls `decide` once, and again for further values of vscale if the obligation depends on it.
Outcome decideAcrossVscales(const ObligationEncoder& encode, EncodingOptions options,
                            Deadline deadline, Decider decide);

} // namespace assay
