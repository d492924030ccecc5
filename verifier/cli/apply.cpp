#include "verifier/cli/commands.h"
#include "verifier/cli/output.h"
#include "verifier/cli/reporter.h"
#include "verifier/input/errors.h"
#include "verifier/report/escape.h"
#include "verifier/report/text.h"
#include "verifier/run/run_tasks.h"

#include <fmt/format.h>
#include <llvm/Support/FileSystem.h>

namespace assay {

ExitStatus apply(const Invocation& invocation) {
  if (!invocation.check.transformation || invocation.operands.size() != 1)
    throw InputError("`assay apply` needs --rule and one file; see `assay apply --help`");
  if (invocation.reportsTo(invocation.outputPath))
    throw InputError("the JSON report and the new IR cannot go to the same place; give -o OUT");
  if (llvm::sys::fs::equivalent(invocation.outputPath, invocation.check.transformation->rule->name))
    throw InputError("-o would overwrite the rule file " + invocation.outputPath);
  Reporter reporter(invocation, /*aside=*/true);
  Task task = taskFor({sourceAt(invocation.operands.front()), std::nullopt}, invocation.check);
  task.rewriteTo = isBinaryPath(invocation.outputPath) ? Format::Binary : Format::Text;
  task.source.warn = [](const std::string& warning) {
    printAside("assay: warning: " + printableLines(warning, ""));
  };
  if (const auto named = languageNamedBy(invocation.outputPath);
      named && named != task.source.language)
    throw InputError(fmt::format("the extension of {} is not one for {}", invocation.outputPath,
                                 isMlir(task.source) ? "MLIR" : "LLVM IR"));

  runTasks({&task, 1}, invocation.resources, [&](size_t, const TaskReport& report) {
    reporter.show(report.results);
    if (auto error = report.error ? report.error : missingChange(invocation, report.results)) {
      reporter.error(*error);
      return true;
    }
    for (const Result& result : report.results)
      if (result.outcome.verdict != Verdict::Proved)
        reporter.say(titleOf(result) + ": left as it was\n");
    writeFile(invocation.outputPath, report.rewritten);
    return true;
  });
  return reporter.finish();
}

} // namespace assay
