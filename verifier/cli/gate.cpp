#include "verifier/cli/commands.h"
#include "verifier/cli/gate_case.h"
#include "verifier/cli/reporter.h"
#include "verifier/input/errors.h"
#include "verifier/input/find_rule.h"
#include "verifier/report/escape.h"
#include "verifier/report/text.h"
#include "verifier/run/prove_rule.h"
#include "verifier/run/run_tasks.h"

#include <fmt/format.h>
#include <llvm/Support/FileSystem.h>

#include <algorithm>

namespace assay {
namespace {

class Gate {
public:
  explicit Gate(const Invocation& invocation) : invocation_(invocation), reporter_(invocation) {
    defaults_.operands.clear();
  }

  ExitStatus run() {
    for (const CaseFiles& files : joinCouples(findPaths()))
      add(files);
    runTasks(tasks_, invocation_.resources, [&](size_t index, const TaskReport& report) {
      judge(cases_[index], tasks_[index].source.path, report);
      return true;
    });
    for (const auto& [gateCase, path, rule] : proofs_)
      judge(gateCase, path,
            {proveRule(rule, gateCase.invocation.check, invocation_.resources), std::nullopt, ""});
    bool badInput = reporter_.finish() == ExitStatus::BadInput;
    if (found_ > 0)
      reporter_.say(fmt::format("{} of {} cases as expected\n", passed_, found_));
    if (badInput)
      return ExitStatus::BadInput;
    return passed_ == found_ ? ExitStatus::Success : ExitStatus::Fault;
  }

private:
  /// A case that carries out a rule's proof plan.
  struct Proof {
    GateCase gateCase;
    std::string path;
    Rule rule;
  };

  std::vector<std::string> findPaths() const {
    std::vector<std::string> paths;
    for (const std::string& operand : invocation_.operands) {
      if (llvm::sys::fs::is_directory(operand))
        std::ranges::move(findIrFiles(operand, /*withRules=*/true), std::back_inserter(paths));
      else
        paths.push_back(operand);
    }
    std::ranges::sort(paths);
    return paths;
  }

  void add(const CaseFiles& files) try {
    ++found_;
    GateCase gateCase = readGateCase(files, defaults_);
    if (!gateCase.proves.empty()) {
      proofs_.push_back(
          {gateCase, files.source,
           findRule(gateCase.proves, {{}, "", gateCase.invocation.check.machine.mlir})});
      return;
    }
    tasks_.push_back(taskFor(files, gateCase.invocation.check));
    cases_.push_back(std::move(gateCase));
  } catch (const InputError& error) {
    reporter_.error(error.what());
  }

  void judge(const GateCase& gateCase, const std::string& path, const TaskReport& report) {
    reporter_.record(report.results);
    if (report.error)
      return reporter_.error(report.error->find(path) == std::string::npos
                                 ? path + ": " + *report.error
                                 : *report.error);
    if (report.results.empty())
      return reporter_.error(path + ": the case checks nothing");
    if (std::optional<std::string> error = missingChange(gateCase.invocation, report.results))
      return reporter_.error(path + ": " + *error);

    // Beside a changed function, the unchanged ones are only its surroundings.
    bool anyChanged = std::ranges::any_of(report.results, &Result::changed);
    bool passed = true;
    for (const Result& result : report.results) {
      std::optional<std::string> expected = gateCase.mismatch(result);
      if (!expected || (anyChanged && !result.changed))
        continue;
      passed = false;
      reporter_.say(fmt::format("{}  expected: {}\n{}", headline(result), printable(*expected),
                                invocation_.quiet ? "" : details(result)));
    }
    passed_ += passed;
  }

  const Invocation& invocation_;
  Invocation defaults_ = invocation_;
  Reporter reporter_;
  std::vector<Task> tasks_;
  std::vector<GateCase> cases_; ///< One for each task.
  std::vector<Proof> proofs_;
  size_t found_ = 0;
  size_t passed_ = 0;
};

} // namespace

ExitStatus gate(const Invocation& invocation) {
  if (invocation.operands.empty())
    throw InputError("`assay gate` needs a directory of cases; see `assay gate --help`");
  return Gate(invocation).run();
}

} // namespace assay
