#include "verifier/cli/commands.h"
#include "verifier/cli/reporter.h"
#include "verifier/gate/shards.h"
#include "verifier/input/errors.h"

namespace assay {

ExitStatus merge(const Invocation& invocation) {
  if (invocation.operands.empty())
    throw InputError("`assay merge` needs the shards' JSON reports; see `assay merge --help`");
  Reporter reporter(invocation);
  const Report whole = mergeShards(invocation.operands, invocation.baselinePath.has_value());
  reporter.report().cases = whole.cases;
  reporter.report().skipped = whole.skipped;
  reporter.show(whole.results);
  for (const std::string& message : whole.errors)
    reporter.error(message);
  return reporter.finish();
}

} // namespace assay
