#include "verifier/cli/commands.h"
#include "verifier/cli/options.h"
#include "verifier/cli/reporter.h"
#include "verifier/input/errors.h"
#include "verifier/run/prove_rule.h"

namespace assay {

ExitStatus prove(const Invocation& invocation) {
  if (invocation.operands.empty())
    throw InputError("`assay prove` needs a rule; `assay rules` lists them");
  std::vector<Rule> rules;
  rules.reserve(invocation.operands.size());
  for (const std::string& name : invocation.operands)
    rules.push_back(findRule(name));
  Reporter reporter(invocation);
  for (const Rule& rule : rules)
    reporter.show(std::array{proveRule(rule, invocation.check, invocation.resources)});
  return reporter.finish();
}

} // namespace assay
