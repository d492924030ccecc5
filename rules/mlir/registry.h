#pragma once

#include "rules/rule.h"

namespace assay {

/// Every built-in rule on MLIR, each followed by its variants.
std::vector<Rule> builtInMlirRules();

} // namespace assay
