#pragma once

#include "verifier/refine/decider.h"

namespace assay {

/// Calls `decide` once, unless the encoder asks for a bound: then as often as the bounds require.
Outcome decideWithLoops(const ObligationEncoder& encode, const EncodingOptions& options,
                        Deadline deadline, Decider decide);

} // namespace assay
