#include "verifier/cli/commands.h"
#include "verifier/cli/load_rule.h"
#include "verifier/cli/reporter.h"
#include "verifier/input/errors.h"

namespace assay {

ExitStatus prove(const Invocation& invocation) {
  if (invocation.operands.empty())
    throw InputError("`assay prove` needs a rule file, or a rule that `assay rules` lists");
  std::vector<Rule> rules;
  rules.reserve(invocation.operands.size());
  for (const std::string& name : invocation.operands)
    rules.push_back(loadRule(name, invocation.check));
  Reporter reporter(invocation);
  // The patterns of files that follow each other share the workers.
  std::vector<Task> tasks;
  auto provePatterns = [&] {
    reporter.run(tasks, [&](size_t, const TaskReport& report) {
      if (report.error)
        reporter.error(*report.error);
      reporter.show(report.results);
      return true;
    });
    tasks.clear();
  };
  for (const Rule& rule : rules) {
    for (const auto& pattern : rule.patterns) {
      Task& task = tasks.emplace_back();
      task.source.path = rule.name;
      task.patterns = {pattern};
      task.options = invocation.check;
    }
    if (rule.patterns.empty()) {
      provePatterns();
      reporter.show(reporter.prove(rule, invocation.check));
    }
  }
  provePatterns();
  return reporter.finish();
}

} // namespace assay
