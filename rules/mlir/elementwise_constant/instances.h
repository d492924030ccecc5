#pragma once

#include "rules/rule.h"

namespace assay::elementwise_constants {

/// Adds each kind on notable values, and each indexing map up to rank 3.
void addInstances(ProofPlan& plan);

} // namespace assay::elementwise_constants
