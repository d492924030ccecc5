#pragma once

#include "verifier/refine/loops/invariants.h"

namespace assay {

/// Turns an obligation over one trip of each loop into one whose proof covers all trips. Throws
/// NotModelled if there is none.
void makeInductive(Obligation& obligation, Invariants invariants, Techniques techniques,
                   Deadline forInvariants);

} // namespace assay
