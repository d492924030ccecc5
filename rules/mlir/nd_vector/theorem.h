#pragma once

#include "rules/mlir/nd_vector/walk.h"
#include "rules/rule.h"

namespace assay::nd_vectors {

/// Adds, for each rank from 2 to 6, that the walk gives every row its value at all sizes that the
/// rule takes.
void addTheorems(ProofPlan& plan, Flaw flaw);

} // namespace assay::nd_vectors
