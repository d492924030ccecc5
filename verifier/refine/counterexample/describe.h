#pragma once

#include "verifier/refine/claim.h"
#include "verifier/refine/goal.h"
#include "verifier/refine/outcome.h"

namespace assay {

/// One line on what differs and where. The runs refute these claims.
std::string describeDifference(const Obligation& obligation, const Claims& claims,
                               const Runs& runs);

/// The inputs, each named value and call of both sides, and the memory that differs, in the first
/// run.
Counterexample describeRuns(const Obligation& obligation, const Runs& runs);

} // namespace assay
