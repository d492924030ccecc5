#pragma once

#include "verifier/refine/decider.h"

namespace assay {

/// Decides a pair without loops, in as many readings as its approximations call for.
Outcome decideInReadings(const ObligationEncoder& encode, const EncodingOptions& options,
                         Deadline deadline);

} // namespace assay
