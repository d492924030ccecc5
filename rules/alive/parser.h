#pragma once

#include "rules/pattern/pattern.h"

namespace assay::alive {

/// Reads the rules of a file in Alive's language. A rule with something that is not modelled, such
/// as memory, comes back `unsupported`. Throws RuleError, with the line and the column.
std::vector<patterns::Pattern> parseRules(const std::string& text, const std::string& path);

} // namespace assay::alive
