// All that comes from the user's files is set as code, where no markup or @mention takes effect.

#include "verifier/report/markdown.h"

#include "verifier/report/escape.h"
#include "verifier/report/text.h"

#include <fmt/format.h>

namespace assay {
namespace {

/// GitHub takes comments of 65,536 characters.
constexpr size_t sizeLimit = 60'000;

/// Longer than each run of backticks in the text.
std::string fenceFor(std::string_view text, std::string fence) {
  size_t run = 0;
  for (char c : text) {
    run = c == '`' ? run + 1 : 0;
    if (run == fence.size())
      fence += '`';
  }
  return fence;
}

std::string code(std::string_view text) {
  return fmt::format("{0} {1} {0}", fenceFor(text, "`"), printable(text));
}

std::string block(std::string_view lines) {
  return fmt::format("{0}\n{1}{0}\n", fenceFor(lines, "```"), printableLines(lines, ""));
}

std::string sectionOf(const Result& result) {
  const std::string lines = details(result);
  return fmt::format("\n### {}: {}\n\n{}{}", nameOf(result.outcome.verdict), code(titleOf(result)),
                     result.outcome.reason.empty() ? "" : code(result.outcome.reason) + "\n\n",
                     lines.empty() ? ""
                                   : "<details><summary>Details</summary>\n\n" + block(lines) +
                                         "\n</details>\n");
}

} // namespace

std::string markdownReport(const Report& report) {
  std::string text = fmt::format("## assay: {}\n\n", outcomeOf(report));
  for (const std::string& line : conclusions(report))
    text += fmt::format("- {}\n", line);
  size_t omitted = 0;
  const auto add = [&](const std::string& part) {
    if (text.size() + part.size() > sizeLimit)
      ++omitted;
    else
      text += part;
  };
  for (const Result& result : report.results)
    if (isFailure(result))
      add(sectionOf(result));
  for (const std::string& error : report.errors)
    add("\n### Input error\n\n" + block(error));
  if (const auto reasons = commonestReasons(report.results); !reasons.empty()) {
    std::string list = "\n### Commonest reasons for unknown\n\n";
    for (const auto& [count, reason] : reasons)
      list += fmt::format("- {} times: {}\n", count, code(reason));
    add(list);
  }
  if (omitted > 0)
    text += fmt::format("\n{} more sections did not fit; the other reports have them.\n", omitted);
  return text;
}

} // namespace assay
