#include "verifier/report/escape.h"
#include "verifier/report/json.h"

#include <fmt/format.h>
#include <llvm/Support/JSON.h>

#include <ranges>

namespace assay {
namespace {

class Writer {
public:
  Writer(llvm::raw_ostream& out, unsigned indent) : json_(out, indent) {}

  void writeAlone(const Result& result) { write(result); }

  void write(const Report& report) {
    json_.object([&] {
      json_.attribute("format", jsonFormat);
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
      field("file", encodeName(skip.file));
      json_.attribute("line", skip.line);
      field("reason", skip.reason);
      listIfAny("run", skip.run);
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
      field("file", encodeName(result.file));
      field("name", encodeName(result.name));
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

  llvm::json::OStream json_;
};

} // namespace

std::string wholeJsonReport(const Report& report) {
  std::string text;
  llvm::raw_string_ostream out(text);
  out.SetBuffered(); // The writer gives it a character at a time.
  Writer(out, /*indent=*/2).write(report);
  (out << '\n').flush();
  return text;
}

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

} // namespace assay
