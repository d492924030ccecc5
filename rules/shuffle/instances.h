#pragma once

#include "rules/rule.h"
#include "rules/shuffle/pattern.h"

namespace assay::shuffles {

/// Adds modules with a function for every mask of each small shape, in both byte orders.
void addInstances(ProofPlan& plan, Pattern pattern);

} // namespace assay::shuffles
