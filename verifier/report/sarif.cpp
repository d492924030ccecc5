#include "verifier/report/sarif.h"

#include "verifier/report/escape.h"
#include "verifier/report/text.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/JSON.h>

namespace assay {
namespace {

using llvm::json::Array;
using llvm::json::Object;

/// In the order of the verdicts.
constexpr std::array meanings{
    "The target refines the source", "The target does not refine the source",
    "There is no counterexample up to a bound", "The check did not reach a verdict",
    "The pass or rule crashed, hung or left invalid IR"};

/// Braces would be placeholders, and `[text](address)` a link.
Object messageOf(llvm::StringRef lines) {
  const bool looksLikeLink = lines.contains("](");
  std::string text;
  for (char c : validUtf8(lines.rtrim())) {
    if (c == '{' || c == '}')
      text += c;
    else if (looksLikeLink && (c == '[' || c == ']' || c == '\\'))
      text += '\\';
    text += c;
  }
  return Object{{"text", std::move(text)}};
}

Array locationsOf(llvm::StringRef file, unsigned line) {
  if (file.empty())
    return {};
  std::string uri = file.starts_with("/") ? "file://" : "";
  file.consume_front("./");
  for (char c : file)
    uri += llvm::isAlnum(c) || llvm::StringRef("/-._~").contains(c)
               ? std::string(1, c)
               : "%" + llvm::toHex(static_cast<std::uint8_t>(c));
  return Array{
      Object{{"physicalLocation", Object{{"artifactLocation", Object{{"uri", std::move(uri)}}},
                                         {"region", Object{{"startLine", std::max(line, 1U)}}}}}}};
}

Object findingOf(const Result& result) {
  Object finding{{"ruleId", std::string(nameOf(result.outcome.verdict))},
                 {"level", isFailure(result) ? "error" : "note"},
                 {"message", messageOf(headline(result) + details(result))},
                 {"locations", locationsOf(result.file, result.line)}};
  if (result.judgement && result.judgement->standing == Standing::Known)
    finding["suppressions"] = Array{Object{{"kind", "external"}, {"justification", "baseline"}}};
  return finding;
}

} // namespace

std::string sarifReport(const Report& report) {
  Array rules;
  for (size_t verdict = 0; verdict < verdictNames.size(); ++verdict)
    rules.push_back(Object{{"id", std::string(verdictNames[verdict])},
                           {"shortDescription", messageOf(meanings.at(verdict))}});
  Array findings;
  for (const Result* result : byUrgency(report.results))
    if (isNotable(*result))
      findings.push_back(findingOf(*result));
  Array notices;
  for (const std::string& error : report.errors)
    notices.push_back(Object{{"level", "error"}, {"message", messageOf(error)}});
  if (!report.complete)
    notices.push_back(
        Object{{"level", "error"}, {"message", messageOf("incomplete: the run was interrupted")}});
  for (const Skip& skip : report.skipped)
    notices.push_back(Object{{"level", "note"},
                             {"message", messageOf("skipped: " + skip.reason)},
                             {"locations", locationsOf(skip.file, skip.line)}});
  Object invocation{{"executionSuccessful", report.complete && report.errors.empty()},
                    {"toolExecutionNotifications", std::move(notices)}};
  Object driver{{"name", "assay"}, {"version", ASSAY_VERSION}, {"rules", std::move(rules)}};
  Object run{{"tool", Object{{"driver", std::move(driver)}}},
             {"invocations", Array{std::move(invocation)}},
             {"results", std::move(findings)}};
  const llvm::json::Value log = Object{{"version", "2.1.0"}, {"runs", Array{std::move(run)}}};
  return llvm::formatv("{0:2}\n", log);
}

} // namespace assay
