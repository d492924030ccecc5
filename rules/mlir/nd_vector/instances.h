#pragma once

#include "rules/mlir/nd_vector/walk.h"
#include "rules/rule.h"

namespace assay::nd_vectors {

/// Adds each op of the table with each of its flags and predicates, and each small shape.
void addInstances(ProofPlan& plan, Flaw flaw);

} // namespace assay::nd_vectors
