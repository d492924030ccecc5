#pragma once

#include "rules/rule.h"

namespace assay {

/// Every built-in rule, each followed by its variants.
std::vector<Rule> builtInRules();

} // namespace assay
