#include "verifier/report/junit.h"

#include "verifier/report/escape.h"
#include "verifier/report/text.h"

#include <fmt/format.h>

#include <map>

namespace assay {
namespace {

class Suite {
public:
  /// `element` is "failure", "error", "skipped", or empty for a test that passed.
  void add(const std::string& attributes, std::string_view element, std::string_view message,
           std::string_view lines = "") {
    ++tests_;
    ++counts_[element];
    body_ += fmt::format("    <testcase {}", attributes);
    body_ += element.empty() ? "/>\n"
                             : fmt::format("><{0} message=\"{1}\">{2}</{0}></testcase>\n", element,
                                           markupText(message), markupLines(lines));
  }

  std::string text(std::string_view name) {
    return fmt::format(
        "  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"{}\" skipped=\"{}\">\n"
        "{}  </testsuite>\n",
        markupText(name), tests_, counts_["failure"], counts_["error"], counts_["skipped"], body_);
  }

private:
  std::string body_;
  size_t tests_ = 0;
  std::map<std::string_view, size_t> counts_;
};

std::string attributesOf(std::string_view suite, std::string_view name, double seconds = 0) {
  return fmt::format(R"(classname="{}" name="{}" time="{:.3f}")", markupText(suite),
                     markupText(name), seconds);
}

} // namespace

std::string junitReport(const Report& report) {
  const std::string general = "assay";
  std::map<std::string, Suite> suites;
  for (const Result& result : report.results) {
    const std::string& suite = result.file.empty() ? general : result.file;
    const std::string name = (result.name.empty() ? "(module)" : result.name) +
                             (result.run.empty() ? "" : " " + result.run);
    suites[suite].add(attributesOf(suite, name, result.seconds),
                      isFailure(result)   ? "failure"
                      : isNotable(result) ? "skipped"
                                          : "",
                      verdictOf(result), details(result));
  }
  for (const Skip& skip : report.skipped)
    suites[skip.file].add(attributesOf(skip.file, fmt::format("RUN line {}", skip.line)), "skipped",
                          skip.reason);
  for (size_t index = 0; index < report.errors.size(); ++index)
    suites[general].add(attributesOf(general, fmt::format("input error {}", index + 1)), "error",
                        "input error", report.errors[index]);
  if (!report.complete)
    suites[general].add(attributesOf(general, "whole run"), "error",
                        "incomplete: the run was interrupted");
  std::string text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"assay\">\n";
  for (auto& [name, suite] : suites)
    text += suite.text(name);
  return text + "</testsuites>\n";
}

} // namespace assay
