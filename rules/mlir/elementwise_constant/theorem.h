#pragma once

#include "rules/mlir/elementwise_constant/strides.h"
#include "rules/rule.h"

namespace assay::elementwise_constants {

/// Every map that transposes and broadcasts into a result of this rank.
std::vector<Axes> allMaps(unsigned rank);

/// Adds, for each rank from 1 to 4, that the strides find the element that each such map names.
void addTheorems(ProofPlan& plan, Flaw flaw);

} // namespace assay::elementwise_constants
