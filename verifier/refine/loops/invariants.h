#pragma once

#include "encoders/semantics/obligation.h"
#include "verifier/solve/deadline.h"

namespace assay {

/// Proves what it can about the later trips of the source's loops, and builds that into the
/// obligation. Its precondition must already say that a later trip was entered.
void assumeInvariants(Obligation& obligation, Deadline deadline);

} // namespace assay
