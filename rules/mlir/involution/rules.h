#pragma once

#include "rules/rule.h"

namespace assay {

/// Each gives the rule, then its variants.
std::vector<Rule> foldInvolutionRules();
std::vector<Rule> foldIdempotentRules();

} // namespace assay
