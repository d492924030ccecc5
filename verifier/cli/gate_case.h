#pragma once

#include "verifier/cli/invocation.h"
#include "verifier/input/find_files.h"

namespace assay {

/// What the `expect:`, `reason:` and `flags:` comments of a case say.
struct GateCase {
  std::optional<Verdict> verdict;   ///< Without one, `proved` and `bounded` pass.
  std::vector<std::string> reasons; ///< Each must be part of the reason.
  Invocation invocation;            ///< The gate's own options, with the case's flags on top.
  /// A built-in rule or a file of PDL patterns to prove, in place of checking the case.
  std::string proves = {};

  /// What was expected, if the result is not that.
  std::optional<std::string> mismatch(const Result& result) const;
};

/// Reads the comments of a case's files. Throws InputError, with the file and line.
GateCase readGateCase(const CaseFiles& files, const Invocation& gate);

} // namespace assay
