#pragma once

#include "encoders/semantics/obligation.h"
#include "verifier/refine/outcome.h"
#include "verifier/solve/deadline.h"

namespace assay {

/// Proves or refutes the obligation that `encode` builds. The deadline is kept only roughly; the
/// worker process around the call enforces the hard limits.
Outcome decide(const ObligationEncoder& encode, const EncodingOptions& options, Deadline deadline);

} // namespace assay
