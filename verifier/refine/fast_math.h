#pragma once

#include "verifier/refine/decider.h"

namespace assay {

/// Decides a pair under as many readings of its fast-math flags as it takes.
Outcome decideUnderFastMath(const ObligationEncoder& encode, EncodingOptions options,
                            Deadline deadline, Decider decide);

} // namespace assay
