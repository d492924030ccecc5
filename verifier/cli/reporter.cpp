#include "verifier/cli/reporter.h"

#include "verifier/cli/output.h"
#include "verifier/input/errors.h"
#include "verifier/input/find_files.h"
#include "verifier/report/json.h"
#include "verifier/report/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace assay {

Reporter::Reporter(const Invocation& invocation, bool aside)
    : invocation_(invocation), aside_(aside) {
  // In `--json *.ll`, the first file would be taken for the report.
  if (const auto& path = invocation.jsonPath; path && (isIrPath(*path) || isRulePath(*path)))
    throw InputError(
        fmt::format("--json would overwrite the input file {}; name a report, or `-`", *path));
}

void Reporter::show(std::span<const Result> results) {
  std::string text;
  for (const Result& result : results) {
    if (!invocation_.quiet)
      text += headline(result) + details(result);
    else if (result.outcome.verdict != Verdict::Proved)
      text += headline(result);
  }
  say(text);
  record(results);
}

void Reporter::record(std::span<const Result> results) {
  results_.insert(results_.end(), results.begin(), results.end());
}

void Reporter::say(std::string_view text) const {
  if (invocation_.jsonPath != "-")
    (aside_ ? printAside : print)(text);
}

void Reporter::error(const std::string& message) {
  if (std::ranges::count(errors_, message))
    return;
  errors_.push_back(message);
  printError(message);
}

ExitStatus Reporter::finish() {
  if (!results_.empty())
    say(summary(results_));
  else if (errors_.empty())
    error("nothing was checked: no function was found to compare");
  if (invocation_.jsonPath)
    writeFile(*invocation_.jsonPath, jsonReport(results_, errors_));
  return hasErrors() ? ExitStatus::BadInput : exitStatusOf(results_);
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
