#pragma once

#include "verifier/cli/invocation.h"
#include "verifier/cli/terminal.h"
#include "verifier/gate/baseline.h"
#include "verifier/run/interruption.h"

#include <set>

namespace assay {

/// Gathers a run's results and input errors, prints them as they come, and gives the exit status.
class Reporter {
public:
  /// With `aside`, text goes to standard error, since standard output carries something else.
  explicit Reporter(const Invocation& invocation, bool aside = false);

  // An interruption, text that cannot be printed, or a worker that cannot be started stops these
  // two. The report is then incomplete, and they do nothing more.

  /// runTasks() with the cache and a progress bar.
  void run(std::span<const Task> tasks, const ReportSink& sink);
  /// proveRule(), or no result if it was stopped.
  std::vector<Result> prove(const Rule& rule, const CheckOptions& options);

  /// Records results, and prints them. Of those that a gate judged, it prints the failures.
  void show(std::span<const Result> results);
  /// Prints part of the text report. If it cannot, that is an error, and it prints no more.
  void say(std::string_view text);
  /// Records an input error, and prints it unless it was printed before.
  void error(const std::string& message);

  Report& report() { return report_; }
  std::span<const Result> results() const { return report_.results; }

  /// Prints the summary, and writes the reports and the baseline. A run without a result is an
  /// error, unless it is one shard of several.
  ExitStatus finish();

private:
  /// `work` is given the interruption, and returns whether it came to its end.
  void supervise(const std::function<bool(const Interruption&)>& work);
  std::string textOf(const Result& result) const;
  void summarise();

  const Invocation& invocation_;
  bool aside_;
  bool inColour_;
  std::optional<Baseline> baseline_;
  /// From the first run to finish(), so that a signal between two runs stops the second.
  std::optional<Interruption> interruption_;
  ProgressBar bar_;
  Report report_;
  std::set<std::string> errors_;
  size_t failures_ = 0;
  bool canPrint_ = true;
};

/// The error for `--require-change`, if it was given and none of the results is of a change.
std::optional<std::string> missingChange(const Invocation& invocation,
                                         std::span<const Result> results);

} // namespace assay
