#pragma once

#include "verifier/refine/loops/invariants.h"

namespace assay {

/// Turns an obligation over one trip of each loop into one whose proof covers all trips. Throws
/// NotModelled if there is none. `forInvariants`, if given, is the time to look for those.
void makeInductive(Obligation& obligation, std::optional<Deadline> forInvariants);

} // namespace assay
