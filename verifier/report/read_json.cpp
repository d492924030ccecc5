#include "encoders/semantics/limits.h"
#include "verifier/report/escape.h"
#include "verifier/report/json.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/JSON.h>

#include <algorithm>

namespace assay {

// Inline, so that llvm::json finds the readers by argument-dependent lookup.
inline namespace {

namespace json = llvm::json;

constexpr double mostSeconds = 1e12;

bool require(bool holds, json::Path path, llvm::StringLiteral complaint) {
  if (!holds)
    path.report(complaint);
  return holds;
}

bool fromJSON(const json::Value& value, Verdict& verdict, json::Path path) {
  std::optional<Verdict> named = verdictNamed(value.getAsString().value_or(""));
  verdict = named.value_or(Verdict::Unknown);
  return require(named.has_value(), path, "expected a verdict");
}

bool fromJSON(const json::Value& value, ShownValue& shown, json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map("name", shown.name) && object.map("type", shown.type) &&
         object.map("value", shown.value) && object.map("differs", shown.differs) &&
         object.mapOptional("complex", shown.complex);
}

bool fromJSON(const json::Value& value, ShownRun& run, json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map("values", run.values) &&
         object.map("undefined_behaviour", run.undefinedBehaviour) &&
         object.map("path", run.path) && object.map("calls", run.calls);
}

bool fromJSON(const json::Value& value, Counterexample& example, json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map("inputs", example.inputs) && object.map("source", example.source) &&
         object.map("target", example.target) && object.map("blocks", example.blocks) &&
         object.map("memory", example.memory);
}

bool fromJSON(const json::Value& value, Culprit& culprit, json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map("pass", culprit.pass) && object.map("reason", culprit.reason) &&
         object.map("before", culprit.before) && object.map("after", culprit.after) &&
         object.map("undecided", culprit.undecided);
}

/// llvm::json reads only 64-bit numbers without a sign.
bool mapCount(json::ObjectMapper& object, json::Path path, llvm::StringLiteral key,
              unsigned& count) {
  std::uint64_t wide = 0;
  const bool found = object.mapOptional(key, wide);
  count = wide;
  return found && require(count == wide, path.field(key), "too large a number");
}

bool mapName(json::ObjectMapper& object, llvm::StringLiteral key, std::string& name) {
  const bool found = object.map(key, name);
  name = decodeName(name);
  return found;
}

bool fromJSON(const json::Value& value, Judgement& judgement, json::Path path) {
  json::ObjectMapper object(value, path);
  std::string standing;
  if (!object || !object.map("status", standing))
    return false;
  const auto* named = std::ranges::find(standingNames, standing);
  judgement.standing = static_cast<Standing>(named - standingNames.begin());
  return require(named != standingNames.end(), path.field("status"), "expected a status") &&
         object.map("expected", judgement.expected) && object.map("stated", judgement.stated);
}

bool fromJSON(const json::Value& value, Attachment& attachment, json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map("name", attachment.name) && object.map("text", attachment.text);
}

bool fromJSON(const json::Value& value, Skip& skip, json::Path path) {
  json::ObjectMapper object(value, path);
  return object && mapName(object, "file", skip.file) &&
         mapCount(object, path, "line", skip.line) && object.map("reason", skip.reason) &&
         object.mapOptional("run", skip.run);
}

bool fromJSON(const json::Value& value, Shard& shard, json::Path path) {
  json::ObjectMapper object(value, path);
  return object && mapCount(object, path, "index", shard.index) &&
         mapCount(object, path, "count", shard.count) && object.map("plan", shard.plan);
}

bool fromJSON(const json::Value& value, Result& result, json::Path path) {
  json::ObjectMapper object(value, path);
  Outcome& outcome = result.outcome;
  return object && mapName(object, "file", result.file) && mapName(object, "name", result.name) &&
         object.map("verdict", outcome.verdict) && object.map("changed", result.changed) &&
         object.map("reason", outcome.reason) && object.map("stage", outcome.stage) &&
         object.map("seconds", result.seconds) &&
         require(result.seconds >= 0 && result.seconds <= mostSeconds, path.field("seconds"),
                 "expected a duration") &&
         object.map("assumptions", outcome.assumptions) &&
         object.map("counterexample", outcome.counterexample) &&
         object.mapOptional("scope", result.scope) &&
         object.mapOptional("instance", result.instance) &&
         object.mapOptional("fixes", result.advice.fixes) &&
         object.mapOptional("improvements", result.advice.improvements) &&
         object.mapOptional("warnings", result.advice.warnings) &&
         object.map("culprit", result.culprit) && mapCount(object, path, "line", result.line) &&
         object.mapOptional("run", result.run) &&
         object.mapOptional("source_code", result.sourceCode) &&
         object.mapOptional("target_code", result.targetCode) &&
         object.mapOptional("cached", result.cached) && object.map("gate", result.judgement) &&
         object.mapOptional("saved", result.saved) &&
         object.mapOptional("attachments", result.attachments);
}

bool fromJSON(const json::Value& value, Report& report, json::Path path) {
  json::ObjectMapper object(value, path);
  int format = 0;
  return object && object.map("format", format) &&
         require(format == jsonFormat, path.field("format"),
                 "this version does not read the format") &&
         object.map("results", report.results) && object.map("errors", report.errors) &&
         object.map("skipped", report.skipped) && object.map("complete", report.complete) &&
         object.map("cases", report.cases) && object.map("shard", report.shard);
}

/// LLVM's parser recurses once for each level.
bool nestsTooDeeply(llvm::StringRef text) {
  size_t depth = 0;
  bool inString = false;
  for (size_t at = 0; at < text.size() && depth <= limits::reportNesting; ++at) {
    const char c = text[at];
    if (c == '"')
      inString = !inString;
    else if (inString)
      at += c == '\\';
    else if (c == '[' || c == '{')
      ++depth;
    else if ((c == ']' || c == '}') && depth > 0)
      --depth;
  }
  return depth > limits::reportNesting;
}

template <typename T> T parse(llvm::StringRef text) {
  if (nestsTooDeeply(text))
    throw std::runtime_error(
        fmt::format("unreadable report: it nests more than {} deep", limits::reportNesting));
  llvm::Expected<T> parsed = json::parse<T>(text);
  if (!parsed)
    throw std::runtime_error("unreadable report: " + llvm::toString(parsed.takeError()));
  return std::move(*parsed);
}

} // namespace

Report readWholeJsonReport(std::string_view text) { return parse<Report>(text); }

std::vector<Result> readJsonLines(std::string_view lines) {
  std::vector<Result> results;
  for (llvm::StringRef line : llvm::split(lines, '\n'))
    if (!line.empty())
      results.push_back(parse<Result>(line));
  return results;
}

} // namespace assay
