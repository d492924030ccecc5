#pragma once

#include "encoders/semantics/obligation.h"
#include "verifier/refine/outcome.h"
#include "verifier/solve/deadline.h"

#include <llvm/ADT/STLFunctionalExtras.h>

namespace assay {

/// Decides an obligation and knows nothing of loops. It may throw what the encoder throws.
using Decider =
    llvm::function_ref<Outcome(const ObligationEncoder&, const EncodingOptions&, Deadline)>;

/// Calls `decide` once, unless the encoder asks for a bound: then as often as the bounds require.
Outcome decideWithLoops(const ObligationEncoder& encode, const EncodingOptions& options,
                        Deadline deadline, Decider decide);

} // namespace assay
