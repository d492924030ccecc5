#pragma once

#include "verifier/input/find_rule.h"
#include "verifier/run/task.h"

namespace assay {

/// readRule(), which this process survives whatever the file holds. Throws InputError.
Rule loadRule(const Source& file, const CheckOptions& options);

/// The same for a file or a built-in rule. A relative path starts at `directory`.
Rule loadRule(const std::string& name, const CheckOptions& options,
              const std::string& directory = "");

} // namespace assay
