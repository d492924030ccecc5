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

  unsigned runLine = 0; ///< For a lit test, the `RUN:` line that this stands for.
  std::string run = {}; ///< See Result::run.

  Judgement judge(const Result& result) const;
};

/// Reads the comments of a case's files. A lit test gives a case for each pipeline that it runs,
/// after one for its pairs if it has any, and adds its other `RUN:` lines to `skipped`. Throws
/// InputError, with the file and line.
std::vector<GateCase> readGateCases(const CaseSources& files, const Invocation& gate,
                                    std::vector<Skip>& skipped);

/// The options as a `flags:` comment spells them.
std::string flagsLineOf(std::span<const Argument> arguments);

} // namespace assay
