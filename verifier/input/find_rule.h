#pragma once

#include "verifier/input/transformation.h"

namespace assay {

struct RuleOptions {
  std::vector<unsigned> widths; ///< Sorted: those at which a pattern is taken. Empty if not given.
  std::string directory = {};   ///< Where a relative path starts, if not here.
  MlirExtensions mlir = {};
};

/// Throws InputError.
Rule findBuiltInRule(const std::string& name);

/// The rules of the file with this path, as one rule of that name; or else the built-in rule or
/// variant of this name. Throws InputError.
Rule findRule(const std::string& name, const RuleOptions& options = {});

/// Throws InputError if one of the rule's patterns can be proved at most, and not applied.
void requireApplicable(const Rule& rule);

} // namespace assay
