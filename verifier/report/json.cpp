#include "verifier/report/json.h"

#include "verifier/report/escape.h"

#include <llvm/Support/Format.h>
#include <llvm/Support/JSON.h>

namespace assay {

// Inline, so that llvm::json finds the readers by argument-dependent lookup.
inline namespace {

namespace json = llvm::json;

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
         object.map("culprit", result.culprit);
}

class Writer {
public:
  explicit Writer(llvm::raw_ostream& out) : json_(out, /*IndentSize=*/2) {}

  void report(std::span<const Result> results, std::span<const std::string> errors) {
    json_.object([&] {
      json_.attribute("format", 1);
      field("results", results);
      field("errors", errors);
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

  void write(const Result& result) {
    json_.object([&] {
      field("file", result.file);
      field("name", result.name);
      field("verdict", std::string(nameOf(result.outcome.verdict)));
      json_.attribute("changed", result.changed);
      field("reason", result.outcome.reason);
      field("stage", result.outcome.stage);
      json_.attributeBegin("seconds");
      json_.rawValue([&](llvm::raw_ostream& out) { out << llvm::format("%.6f", result.seconds); });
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
    });
  }

  void listIfAny(llvm::StringRef key, const std::vector<std::string>& lines) {
    if (!lines.empty())
      field(key, lines);
  }

  json::OStream json_;
};

} // namespace

std::string jsonReport(std::span<const Result> results, std::span<const std::string> errors) {
  std::string text;
  llvm::raw_string_ostream out(text);
  Writer(out).report(results, errors);
  return text + "\n";
}

std::vector<Result> readJsonReport(std::string_view report) {
  llvm::Expected<json::Value> value = json::parse(report);
  if (!value)
    throw std::runtime_error("unreadable report: " + llvm::toString(value.takeError()));
  std::vector<Result> results;
  json::Path::Root root;
  json::ObjectMapper object(*value, root);
  if (!object || !object.map("results", results))
    throw std::runtime_error("unreadable report: " + llvm::toString(root.getError()));
  return results;
}

} // namespace assay
