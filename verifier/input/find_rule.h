#pragma once

#include "verifier/input/source.h"
#include "verifier/input/transformation.h"

namespace assay {

struct RuleOptions {
  std::vector<unsigned> widths; ///< Sorted: those at which a pattern is taken. Empty if not given.
  MlirExtensions mlir = {};
};

/// Throws InputError.
Rule findBuiltInRule(const std::string& name);

/// The file that a rule's name stands for, unless it is that of a built-in rule or of nothing. A
/// relative path starts at `directory`. Throws InputError.
std::optional<Source> findRuleFile(const std::string& name, const std::string& directory);

/// The rules of a file, as one rule with `patterns` or `parts`. Throws InputError.
Rule readRule(const Source& source, const RuleOptions& options);

/// Throws InputError if one of the rule's patterns can be proved at most, and not applied.
void requireApplicable(const Rule& rule);

} // namespace assay
