#pragma once

#include "verifier/refine/decider.h"

namespace assay {

/// Rewrites of index arithmetic freely move the point at which it overflows, and nobody wants them
/// refuted for that. So a counterexample is sought only where the target does not overflow. If
/// there is none, the verdict is `proved` where the target overflows only if the source has UB, and
/// else `bounded`: an overflow can hide any fault.
Outcome decideAroundOverflow(const ObligationEncoder& encode, const EncodingOptions& options,
                             Deadline deadline, Decider decide);

} // namespace assay
