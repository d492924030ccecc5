#pragma once

#include "rules/rule.h"

namespace assay {

/// The rule, then its variants.
std::vector<Rule> lowerNdVectorRules();

} // namespace assay
