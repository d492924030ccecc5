#pragma once

#include "rules/mlir/involution/table.h"
#include "rules/rule.h"

namespace assay::involutions {

/// Adds a chain for each entry of the tables, and for each condition a chain that just misses it.
void addInstances(ProofPlan& plan, const Folding& folding);

} // namespace assay::involutions
