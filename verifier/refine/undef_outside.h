#pragma once

#include "verifier/refine/decider.h"

namespace assay {

/// Decides a pair as if memory and calls gave no undef, and then, if it holds, as if they could.
Outcome decideWithUndefOutside(const ObligationEncoder& encode, const EncodingOptions& options,
                               Deadline deadline, Decider decide);

/// The second of those steps, for a pair that has held under `options`.
Outcome confirmWithUndefOutside(const ObligationEncoder& encode, EncodingOptions options,
                                Deadline deadline, Decider decide);

/// Adds to the reason for an `unknown` that the pair holds without that undef.
Outcome blamingUndefOutside(Outcome outcome);

} // namespace assay
