#pragma once

#include "rules/mlir/involution/table.h"
#include "rules/rule.h"

namespace assay::involutions {

/// Adds the theorem for any `f` and any movement, and a lemma for each entry of the tables.
void addTheorems(ProofPlan& plan, const Folding& folding);

} // namespace assay::involutions
