#include "verifier/cli/reporter.h"

#include "verifier/cli/attachments.h"
#include "verifier/cli/output.h"
#include "verifier/cli/report_files.h"
#include "verifier/input/errors.h"
#include "verifier/report/escape.h"
#include "verifier/report/text.h"
#include "verifier/run/prove_rule.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <system_error>

namespace assay {

Reporter::Reporter(const Invocation& invocation, bool aside)
    : invocation_(invocation), aside_(aside),
      inColour_(takesColour(aside ? STDERR_FILENO : STDOUT_FILENO)) {
  checkReportPaths(invocation);
  if (invocation.baselinePath)
    baseline_.emplace(*invocation.baselinePath, invocation.updatesBaseline);
}

void Reporter::supervise(const std::function<bool(const Interruption&)>& work) {
  if (!report_.complete)
    return;
  report_.complete = false;
  try {
    if (!interruption_)
      interruption_.emplace();
    report_.complete = canPrint_ && work(*interruption_);
  } catch (const std::system_error& failure) {
    error(failure.what());
  }
  bar_.erase();
}

void Reporter::run(std::span<const Task> tasks, const ReportSink& sink) {
  // LLVM's own caches name their files as ours does, and must not be pruned with it.
  const std::string& cache = invocation_.cacheDirectory;
  const auto take = [&](size_t task, TaskReport report) {
    return sink(task, std::move(report)) && canPrint_;
  };
  supervise([&](const Interruption& interruption) {
    return runTasks(tasks, invocation_.resources, take,
                    {cache.empty() ? "" : cache + "/results",
                     [&](const RunCounts& counts) { bar_.draw(counts, failures_); },
                     interruption.descriptor()});
  });
}

std::vector<Result> Reporter::prove(const Rule& rule, const CheckOptions& options) {
  std::vector<Result> results;
  supervise([&](const Interruption& interruption) {
    results = proveRule(rule, options, invocation_.resources, interruption.descriptor());
    return !interruption.happened();
  });
  return report_.complete ? results : std::vector<Result>();
}

std::string Reporter::textOf(const Result& result) const {
  if (result.judgement ? !isFailure(result)
                       : invocation_.quiet && result.outcome.verdict == Verdict::Proved)
    return "";
  return headline(result, inColour_) + (invocation_.quiet ? expectation(result) : details(result));
}

void Reporter::show(std::span<const Result> results) {
  std::string text;
  for (const Result& given : results) {
    Result& result = report_.results.emplace_back(given);
    if (baseline_)
      baseline_->judge(result);
    try {
      saveAttachments(invocation_, result);
    } catch (const InputError& failure) {
      error(failure.what());
    }
    failures_ += isFailure(result);
    text += textOf(result);
  }
  say(text);
}

void Reporter::say(std::string_view text) {
  if (text.empty() || !canPrint_ || invocation_.reportsTo("-"))
    return;
  bar_.erase();
  try {
    print(text, aside_ ? Stream::Error : Stream::Output);
  } catch (const InputError& failure) {
    canPrint_ = false;
    error(failure.what());
  }
}

void Reporter::error(const std::string& message) {
  if (!errors_.insert(message).second)
    return;
  report_.errors.push_back(message);
  bar_.erase();
  printError(message);
}

void Reporter::summarise() {
  std::string text;
  if (!invocation_.quiet)
    for (const Skip& skip : report_.skipped)
      text += fmt::format("{}: skipped: {}\n", placeOf(skip), printable(skip.reason));
  const auto reasons = commonestReasons(report_.results);
  if (!reasons.empty() && (report_.cases || bar_.isOnTerminal()) && !invocation_.quiet) {
    text += "commonest reasons for unknown:\n";
    for (const auto& [count, reason] : reasons)
      text += fmt::format("{:7}  {}\n", count, printable(reason));
  }
  if (bar_.isOnTerminal() && report_.cases)
    text += fmt::format("{:.1f} s, with {} results from the cache\n", bar_.seconds(),
                        std::ranges::count_if(report_.results, &Result::cached));
  for (const std::string& line : conclusions(report_))
    text += line + "\n";
  say(text);
}

ExitStatus Reporter::finish() {
  interruption_.reset();
  summarise();
  if (report_.results.empty() && report_.errors.empty() && report_.complete &&
      report_.shard.value_or(Shard()).count == 1)
    error("nothing was checked: no function was found to compare");
  for (const std::string& message : writeReports(invocation_, report_))
    error(message);
  if (invocation_.updatesBaseline && report_.complete && !report_.results.empty())
    writeFile(*invocation_.baselinePath, baseline_->textAfter(report_));
  return exitStatusOf(report_);
}

std::optional<std::string> missingChange(const Invocation& invocation,
                                         std::span<const Result> results) {
  if (!invocation.requireChange || results.empty() ||
      std::ranges::any_of(results, &Result::changed))
    return std::nullopt;
  const auto& transformation = invocation.check.transformation;
  return (transformation ? transformation->description() + " changed nothing" : "nothing changed") +
         ", and --require-change was given";
}

} // namespace assay
