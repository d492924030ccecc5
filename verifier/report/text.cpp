#include "verifier/report/text.h"

#include "verifier/report/escape.h"

#include <fmt/color.h>
#include <fmt/format.h>

#include <algorithm>

namespace assay {
namespace {

std::string section(std::string_view heading, std::span<const ShownValue> values) {
  std::string text = fmt::format("  {}:\n", heading);
  for (const ShownValue& shown : values) {
    text += fmt::format("  {} {} {} = {}\n", shown.differs ? '*' : ' ', printable(shown.type),
                        printable(shown.name), printable(shown.value));
    if (!shown.complex.empty())
      text += fmt::format("        as complex numbers: {}\n", printable(shown.complex));
  }
  return text;
}

std::string section(std::string_view heading, std::span<const std::string> lines) {
  std::string text = lines.empty() ? "" : fmt::format("  {}:\n", heading);
  for (const std::string& line : lines)
    text += fmt::format("    {}\n", printable(line));
  return text;
}

std::string section(std::string_view heading, const ShownRun& run) {
  std::string text = section(heading, run.values);
  if (!run.path.empty())
    text += fmt::format("    path: {}\n", printable(fmt::to_string(fmt::join(run.path, " -> "))));
  for (const std::string& call : run.calls)
    text += fmt::format("    call: {}\n", printable(call));
  if (!run.undefinedBehaviour.empty())
    text += fmt::format("  * undefined behaviour: {}\n", printable(run.undefinedBehaviour));
  return text;
}

std::string section(const Culprit& culprit) {
  std::string text = fmt::format("  first wrong pass: {}: {}\n", printable(culprit.pass),
                                 printable(culprit.reason));
  if (!culprit.undecided.empty())
    text += fmt::format("  earlier passes that were not proved: {}\n",
                        printable(fmt::to_string(fmt::join(culprit.undecided, ", "))));
  return text + "  before it:\n" + printableLines(culprit.before, "    ") + "  after it:\n" +
         printableLines(culprit.after, "    ");
}

} // namespace

std::string titleOf(const Result& result) {
  bool isFunction = !result.file.empty() && !result.name.empty();
  return printableName(result.file + (isFunction ? " @" : "") + result.name);
}

std::string verdictOf(const Result& result, bool inColour) {
  constexpr std::array colours{fmt::terminal_color::green, fmt::terminal_color::red,
                               fmt::terminal_color::cyan, fmt::terminal_color::yellow,
                               fmt::terminal_color::magenta};
  const Outcome& outcome = result.outcome;
  const fmt::text_style style =
      inColour ? fmt::emphasis::bold | fg(colours[static_cast<unsigned>(outcome.verdict)])
               : fmt::text_style();
  return fmt::format("{}{}{}{}", fmt::styled(nameOf(outcome.verdict), style),
                     result.changed ? "" : " (unchanged)", outcome.reason.empty() ? "" : ": ",
                     printable(outcome.reason));
}

std::string headline(const Result& result, bool inColour) {
  return fmt::format("{}: {}\n", titleOf(result), verdictOf(result, inColour));
}

std::string expectation(const Result& result) {
  std::string text;
  if (result.judgement && isFailure(result))
    text += fmt::format("  expected: {}\n", printable(result.judgement->expected));
  if (!result.run.empty())
    text += fmt::format("  run: {}\n", printable(result.run));
  return text;
}

std::string details(const Result& result) {
  std::string text = expectation(result);
  if (!result.scope.empty())
    text += fmt::format("  scope: {}\n", printable(result.scope));
  for (const std::string& assumption : result.outcome.assumptions)
    text += fmt::format("  assuming: {}\n", printable(assumption));
  if (!result.instance.empty())
    text += "  instance:\n" + printableLines(result.instance, "    ");
  if (const auto& example = result.outcome.counterexample) {
    if (!example->inputs.empty())
      text += section("inputs", example->inputs);
    text += section("blocks", example->blocks);
    text += section("source", example->source) + section("target", example->target);
    text += section("memory that differs", example->memory);
  }
  for (const std::string& fix : result.advice.fixes)
    text += fmt::format("  proved fix: {}\n", printable(fix));
  for (const std::string& improvement : result.advice.improvements)
    text += fmt::format("  stronger: {}\n", printable(improvement));
  for (const std::string& warning : result.advice.warnings)
    text += fmt::format("  warning: {}\n", printable(warning));
  if (result.culprit)
    text += section(*result.culprit);
  for (const std::string& path : result.saved)
    text += fmt::format("  saved: {}\n", printable(path));
  return text;
}

std::string summary(std::span<const Result> results) {
  std::vector<std::string> parts;
  for (std::string_view name : verdictNames) {
    auto has = [&](const Result& result) { return nameOf(result.outcome.verdict) == name; };
    auto hasUnchanged = [&](const Result& result) { return has(result) && !result.changed; };
    if (auto count = std::ranges::count_if(results, has))
      parts.push_back(fmt::format("{} {}", count, name));
    if (auto count = std::ranges::count_if(results, hasUnchanged))
      parts.back() += fmt::format(" ({} unchanged)", count);
  }
  return fmt::to_string(fmt::join(parts, ", "));
}

std::vector<std::string> conclusions(const Report& report) {
  const auto countOf = [&](Standing standing) {
    return std::ranges::count_if(report.results, [&](const Result& result) {
      return result.judgement && result.judgement->standing == standing;
    });
  };
  std::vector<std::string> lines;
  if (!report.results.empty())
    lines.push_back(summary(report.results));
  if (!report.skipped.empty())
    lines.push_back(fmt::format("skipped RUN lines: {}", report.skipped.size()));
  if (const auto known = countOf(Standing::Known))
    lines.push_back(fmt::format("known in the baseline: {}", known));
  if (const auto improved = countOf(Standing::Improved))
    lines.push_back(
        fmt::format("better than in the baseline: {} (see --update-baseline)", improved));
  if (report.cases.value_or(0) > 0)
    lines.push_back(fmt::format("{} of {} cases as expected", passedCases(report), *report.cases));
  if (report.shard)
    lines.push_back(fmt::format("this is shard {}/{}", report.shard->index, report.shard->count));
  if (!report.complete)
    lines.emplace_back("incomplete: the run was interrupted");
  return lines;
}

std::string_view outcomeOf(const Report& report) {
  switch (exitStatusOf(report)) {
  case ExitStatus::Success: return "passed";
  case ExitStatus::Fault: return "failed";
  case ExitStatus::BadInput: return "input error";
  case ExitStatus::Undecided: return "undecided";
  case ExitStatus::Interrupted: break;
  }
  return "incomplete";
}

std::string placeOf(const Skip& skip) {
  return printable(skip.line == 0 ? skip.file : fmt::format("{}:{}", skip.file, skip.line));
}

} // namespace assay
