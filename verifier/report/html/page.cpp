#include "verifier/report/html/page.h"

#include "verifier/report/escape.h"
#include "verifier/report/html/counterexample.h"
#include "verifier/report/html/style.h"
#include "verifier/report/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace assay {
namespace {

constexpr std::array<std::string_view, 6> groups{"refuted", "broken", "unknown",
                                                 "bounded", "proved", "unchanged"};

std::string_view groupOf(const Result& result) {
  return result.changed || isFailure(result) ? nameOf(result.outcome.verdict) : "unchanged";
}

std::string classesOf(const Result& result) {
  return fmt::format("{}{}", groupOf(result), isFailure(result) ? "" : " passing");
}

bool hasSection(const Result& result) { return isFault(result.outcome.verdict); }

std::string badgeOf(const Result& result) {
  std::string badge = fmt::format(R"(<b class="badge">{}</b>)", groupOf(result));
  if (result.judgement && result.judgement->standing != Standing::Passed)
    badge +=
        fmt::format(R"( <small>{}</small>)",
                    isFailure(result) ? "expected " + markupText(result.judgement->expected)
                    : result.judgement->standing == Standing::Known ? "in the baseline"
                                                                    : "better than the baseline");
  return badge;
}

std::string originOf(const Result& result) {
  return markupText(result.line == 0 ? result.file
                                     : fmt::format("{}:{}", result.file, result.line));
}

/// The style sheet hides the rows and sections of each group whose box is not ticked.
std::string filtersOf(const Report& report) {
  std::string html = "<fieldset><legend>Show</legend>";
  for (std::string_view group : groups)
    if (const auto count = std::ranges::count(report.results, group, groupOf))
      html += fmt::format(R"(<label><input type="checkbox" id="show-{0}"{1}> {2} {0}</label>)",
                          group, group == "unchanged" ? "" : " checked", count);
  return html +
         R"(<label><input type="checkbox" id="only-failures"> only failures</label></fieldset>)";
}

std::string rowOf(const Result& result, size_t number) {
  const std::string name = markupText(result.name.empty() ? "(module)" : result.name);
  std::string notes = markupText(result.outcome.reason);
  for (const std::string& assumption : result.outcome.assumptions)
    notes += fmt::format("<div>assuming: {}</div>", markupText(assumption));
  if (!result.scope.empty())
    notes += fmt::format("<div>scope: {}</div>", markupText(result.scope));
  return fmt::format(
      "<tr class=\"{}\"><td>{}<td><code>{}</code><td>{} <small>{}</small><td>{}<td>{:.2f}\n",
      classesOf(result), badgeOf(result),
      hasSection(result) ? fmt::format(R"(<a href="#r{}">{}</a>)", number, name) : name,
      originOf(result), markupText(result.run), notes, result.seconds);
}

std::string sectionOf(const Result& result, size_t number) {
  const std::string lines = details(result);
  return fmt::format(
      "<section id=\"r{}\" class=\"{}\"><h2>{} <code>{}</code> "
      "<small>{}</small></h2><p>{}</p>\n{}{}"
      "</section>\n",
      number, classesOf(result), badgeOf(result), markupText(result.name), originOf(result),
      markupText(result.outcome.reason), counterexampleHtml(result),
      lines.empty() ? ""
                    : fmt::format("<details><summary>All details, as text</summary><pre>{}</pre>"
                                  "</details>",
                                  markupLines(lines)));
}

std::string notesOf(const Report& report) {
  std::string html;
  for (const std::string& error : report.errors)
    html += fmt::format("<pre class=\"alarm\">error: {}</pre>\n", markupLines(error));
  const auto list = [&](std::string_view heading, const std::string& items) {
    if (!items.empty())
      html += fmt::format("<details><summary>{}</summary><ul>{}</ul></details>\n", heading, items);
  };
  std::string reasons;
  for (const auto& [count, reason] : commonestReasons(report.results))
    reasons += fmt::format("<li>{} times: {}\n", count, markupText(reason));
  list("Commonest reasons for unknown", reasons);
  std::string skips;
  for (const Skip& skip : report.skipped)
    skips += fmt::format("<li>{}: {}\n", markupText(placeOf(skip)), markupText(skip.reason));
  list("Skipped RUN lines", skips);
  return html;
}

} // namespace

std::string htmlReport(const Report& report) {
  std::string rows;
  std::string sections;
  size_t number = 0;
  for (const Result* result : byUrgency(report.results)) {
    rows += rowOf(*result, ++number);
    if (hasSection(*result))
      sections += sectionOf(*result, number);
  }
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>assay: {0}</title><style>{1}</style></head>
<body><main><h1>assay: {0}</h1><p>{2}</p>
{3}{4}
<div class="summary" tabindex="0" role="region" aria-label="Results"><table>
<thead><tr><th>Verdict<th>Name<th>Place<th>Reason<th>Seconds</thead><tbody>
{5}</tbody></table></div>
{6}</main></body></html>
)",
                     outcomeOf(report), htmlStyle, fmt::join(conclusions(report), " &middot; "),
                     notesOf(report), filtersOf(report), rows, sections);
}

} // namespace assay
