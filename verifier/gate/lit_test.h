#pragma once

#include "verifier/report/report.h"
#include "verifier/run/arguments.h"

namespace assay {

/// A pipeline that a lit test runs on its own file.
struct LitRun {
  unsigned line = 0;
  std::vector<Argument> arguments; ///< The options of `assay check` that do the same.
};

/// What the `RUN:` lines of a file say. They are only read: nothing in them is executed.
struct LitTest {
  std::vector<LitRun> runs; ///< No two are the same.
  std::vector<Skip> skipped;
};

LitTest readLitTest(const std::string& path, std::string_view text);

/// What stands for a run that failed where there is a baseline, so that a test which stops running
/// is a regression.
Result unknownResultOf(const Skip& skip);

} // namespace assay
