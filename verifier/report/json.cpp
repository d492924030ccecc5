#include "verifier/report/json.h"

#include "verifier/report/escape.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/JSON.h>

#include <algorithm>

namespace assay {

// Inline, so that llvm::json finds the readers by argument-dependent lookup.
inline namespace {

namespace json = llvm::json;

constexpr int formatVersion = 1;

bool fromJSON(const json::Value& value, Verdict& verdict, json::Path) {
  std::optional<Verdict> named = verdictNamed(value.getAsString().value_or(""));
  verdict = named.value_or(Verdict::Unknown);
  return named.has_value();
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
template <typename Number>
bool mapCount(json::ObjectMapper& object, llvm::StringLiteral key, Number& count) {
  std::uint64_t wide = 0;
  const bool found = object.mapOptional(key, wide);
  count = wide;
  return found;
}

bool fromJSON(const json::Value& value, Judgement& judgement, json::Path path) {
  json::ObjectMapper object(value, path);
  std::string standing;
  if (!object || !object.map("status", standing))
    return false;
  const auto* named = std::ranges::find(standingNames, standing);
  judgement.standing = static_cast<Standing>(named - standingNames.begin());
  return named != standingNames.end() && object.map("expected", judgement.expected) &&
         object.map("stated", judgement.stated);
}

bool fromJSON(const json::Value& value, Attachment& attachment, json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map("name", attachment.name) && object.map("text", attachment.text);
}

bool fromJSON(const json::Value& value, Skip& skip, json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map("file", skip.file) && mapCount(object, "line", skip.line) &&
         object.map("reason", skip.reason);
}

bool fromJSON(const json::Value& value, Shard& shard, json::Path path) {
  json::ObjectMapper object(value, path);
  return object && mapCount(object, "index", shard.index) &&
         mapCount(object, "count", shard.count) && object.map("plan", shard.plan);
}

bool fromJSON(const json::Value& value, Result& result, json::Path path) {
  json::ObjectMapper object(value, path);
  Outcome& outcome = result.outcome;
  return object && object.map("file", result.file) && object.map("name", result.name) &&
         object.map("verdict", outcome.verdict) && object.map("changed", result.changed) &&
         object.map("reason", outcome.reason) && object.map("stage", outcome.stage) &&
         object.map("seconds", result.seconds) && object.map("assumptions", outcome.assumptions) &&
         object.map("counterexample", outcome.counterexample) &&
         object.mapOptional("scope", result.scope) &&
         object.mapOptional("instance", result.instance) &&
         object.mapOptional("fixes", result.advice.fixes) &&
         object.mapOptional("improvements", result.advice.improvements) &&
         object.mapOptional("warnings", result.advice.warnings) &&
         object.map("culprit", result.culprit) && mapCount(object, "line", result.line) &&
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
  return object && object.map("format", format) && format == formatVersion &&
         object.map("results", report.results) && object.map("errors", report.errors) &&
         object.map("skipped", report.skipped) && object.map("complete", report.complete) &&
         object.map("cases", report.cases) && object.map("shard", report.shard);
}

class Writer {
public:
  Writer(llvm::raw_ostream& out, unsigned indent) : json_(out, indent) {}

  void writeAlone(const Result& result) { write(result); }

  void write(const Report& report) {
    json_.object([&] {
      json_.attribute("format", formatVersion);
      json_.attribute("complete", report.complete);
      if (report.cases)
        json_.attribute("cases", *report.cases);
      if (report.shard)
        field("shard", *report.shard);
      field("results", report.results);
      field("errors", report.errors);
      field("skipped", report.skipped);
    });
  }

private:
  template <typename T> void field(llvm::StringRef key, const T& value) {
    json_.attributeBegin(key);
    write(value);
    json_.attributeEnd();
  }

  void write(const std::string& text) { json_.value(validUtf8(text)); }

  void write(const std::ranges::range auto& items) {
    json_.array([&] {
      for (const auto& item : items)
        write(item);
    });
  }

  void write(const ShownValue& shown) {
    json_.object([&] {
      field("name", shown.name);
      field("type", shown.type);
      field("value", shown.value);
      json_.attribute("differs", shown.differs);
      if (!shown.complex.empty())
        field("complex", shown.complex);
    });
  }

  void write(const ShownRun& run) {
    json_.object([&] {
      field("values", run.values);
      field("path", run.path);
      field("calls", run.calls);
      field("undefined_behaviour", run.undefinedBehaviour);
    });
  }

  void write(const std::optional<Counterexample>& example) {
    if (!example)
      return json_.value(nullptr);
    json_.object([&] {
      field("inputs", example->inputs);
      field("source", example->source);
      field("target", example->target);
      field("blocks", example->blocks);
      field("memory", example->memory);
    });
  }

  void write(const Culprit& culprit) {
    json_.object([&] {
      field("pass", culprit.pass);
      field("reason", culprit.reason);
      field("before", culprit.before);
      field("after", culprit.after);
      field("undecided", culprit.undecided);
    });
  }

  void write(const Judgement& judgement) {
    json_.object([&] {
      field("status", std::string(standingNames[static_cast<unsigned>(judgement.standing)]));
      field("expected", judgement.expected);
      json_.attribute("stated", judgement.stated);
    });
  }

  void write(const Attachment& attachment) {
    json_.object([&] {
      field("name", attachment.name);
      field("text", attachment.text);
    });
  }

  void write(const Skip& skip) {
    json_.object([&] {
      field("file", skip.file);
      json_.attribute("line", skip.line);
      field("reason", skip.reason);
    });
  }

  void write(const Shard& shard) {
    json_.object([&] {
      json_.attribute("index", shard.index);
      json_.attribute("count", shard.count);
      field("plan", shard.plan);
    });
  }

  void write(const Result& result) {
    json_.object([&] {
      field("file", result.file);
      field("name", result.name);
      field("verdict", std::string(nameOf(result.outcome.verdict)));
      json_.attribute("changed", result.changed);
      field("reason", result.outcome.reason);
      field("stage", result.outcome.stage);
      json_.attributeBegin("seconds");
      json_.rawValue(fmt::format("{:.6f}", result.seconds));
      json_.attributeEnd();
      field("assumptions", result.outcome.assumptions);
      field("counterexample", result.outcome.counterexample);
      if (!result.scope.empty())
        field("scope", result.scope);
      if (!result.instance.empty())
        field("instance", result.instance);
      listIfAny("fixes", result.advice.fixes);
      listIfAny("improvements", result.advice.improvements);
      listIfAny("warnings", result.advice.warnings);
      if (result.culprit)
        field("culprit", *result.culprit);
      if (result.line != 0)
        json_.attribute("line", result.line);
      listIfAny("run", result.run);
      listIfAny("source_code", result.sourceCode);
      listIfAny("target_code", result.targetCode);
      if (result.cached)
        json_.attribute("cached", true);
      if (result.judgement)
        field("gate", *result.judgement);
      listIfAny("saved", result.saved);
      listIfAny("attachments", result.attachments);
    });
  }

  void listIfAny(llvm::StringRef key, const auto& items) {
    if (!items.empty())
      field(key, items);
  }

  json::OStream json_;
};

template <typename T> T parse(llvm::StringRef text) {
  llvm::Expected<T> parsed = json::parse<T>(text);
  if (!parsed)
    throw std::runtime_error("unreadable report: " + llvm::toString(parsed.takeError()));
  return std::move(*parsed);
}

} // namespace

std::string wholeJsonReport(const Report& report) {
  std::string text;
  llvm::raw_string_ostream out(text);
  out.SetBuffered(); // The writer gives it a character at a time.
  Writer(out, /*indent=*/2).write(report);
  (out << '\n').flush();
  return text;
}

Report readWholeJsonReport(std::string_view text) { return parse<Report>(text); }

std::string jsonLines(std::span<const Result> results) {
  std::string text;
  llvm::raw_string_ostream out(text);
  out.SetBuffered();
  for (const Result& result : results) {
    Writer(out, /*indent=*/0).writeAlone(result);
    out << '\n';
  }
  out.flush();
  return text;
}

std::vector<Result> readJsonLines(std::string_view lines) {
  std::vector<Result> results;
  results.reserve(std::ranges::count(lines, '\n'));
  for (llvm::StringRef line : llvm::split(lines, '\n'))
    if (!line.empty())
      results.push_back(parse<Result>(line));
  return results;
}

} // namespace assay
