#include "rules/registry.h"
#include "verifier/cli/commands.h"
#include "verifier/cli/output.h"
#include "verifier/input/errors.h"
#include "verifier/input/mlir_module.h"

#include <fmt/format.h>

namespace assay {

ExitStatus listRules(const Invocation& invocation) {
  if (!invocation.operands.empty())
    throw InputError("`assay rules` takes no argument");
  std::vector<Rule> rules = builtInRules();
  std::ranges::move(mlirRules(), std::back_inserter(rules));
  size_t width = 0;
  for (const Rule& rule : rules)
    width = std::max(width, rule.name.size());
  for (const Rule& rule : rules)
    print(fmt::format("{:{}}  {}{}\n", rule.name, width, rule.flawed ? "(flawed) " : "",
                      rule.summary));
  return ExitStatus::Success;
}

} // namespace assay
