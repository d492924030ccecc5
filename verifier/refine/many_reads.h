#pragma once

#include "verifier/refine/decider.h"

namespace assay {

/// Runs `decide`. A pair with too many reads of undef for one formula can still be proved by cuts,
/// or refuted on inputs that are not undef.
Outcome decideDespiteManyReads(const ObligationEncoder& encode, const EncodingOptions& options,
                               Deadline deadline, Decider decide);

} // namespace assay
