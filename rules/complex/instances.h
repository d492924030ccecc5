#pragma once

#include "rules/rule.h"

namespace assay::complex {

/// Adds a module for each instruction set and kind of lane, with a function for each pattern and
/// for each near miss that the rule must leave alone.
void addInstances(ProofPlan& plan);

} // namespace assay::complex
