#pragma once

#include "rules/rule.h"

namespace assay {

/// `widen-shuffle` and its variants.
std::vector<Rule> widenShuffleRules();
std::vector<Rule> narrowShuffleRules();

} // namespace assay
