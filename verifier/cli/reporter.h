#pragma once

#include "verifier/cli/invocation.h"

namespace assay {

/// Gathers a run's results and input errors, prints them as they come, and gives the exit status.
class Reporter {
public:
  /// With `aside`, text goes to standard error, since standard output carries something else.
  explicit Reporter(const Invocation& invocation, bool aside = false);

  /// Records results, and prints them.
  void show(std::span<const Result> results);
  /// Records results without printing them.
  void record(std::span<const Result> results);
  /// Prints part of the text report.
  void say(std::string_view text) const;
  /// Records an input error, and prints it unless it was printed before.
  void error(const std::string& message);

  std::span<const Result> results() const { return results_; }
  bool hasErrors() const { return !errors_.empty(); }

  /// Prints the summary and writes the JSON report. A run without a result is an error.
  ExitStatus finish();

private:
  const Invocation& invocation_;
  bool aside_;
  std::vector<Result> results_;
  std::vector<std::string> errors_;
};

/// The error for `--require-change`, if it was given and none of the results is of a change.
std::optional<std::string> missingChange(const Invocation& invocation,
                                         std::span<const Result> results);

} // namespace assay
