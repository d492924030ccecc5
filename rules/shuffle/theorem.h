#pragma once

#include "rules/rule.h"
#include "rules/shuffle/mask.h"
#include "rules/shuffle/pattern.h"

namespace assay::shuffles {

/// Adds, for each scale and byte order, the theorem that rewriting `pattern` is right at any lane
/// count and mask. `accepts` says which groups a widening takes.
void addTheorems(ProofPlan& plan, Pattern pattern, GroupTest accepts);

} // namespace assay::shuffles
