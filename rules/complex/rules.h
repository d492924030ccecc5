#pragma once

#include "rules/rule.h"

namespace assay {

/// `complex-deinterleave` and its variants.
std::vector<Rule> complexDeinterleaveRules();

} // namespace assay
