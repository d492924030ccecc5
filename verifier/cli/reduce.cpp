#include "verifier/search/reduce.h"

#include "verifier/cli/commands.h"
#include "verifier/cli/fault_case.h"
#include "verifier/cli/gate_case.h"
#include "verifier/cli/output.h"
#include "verifier/cli/report_files.h"
#include "verifier/cli/reporter.h"
#include "verifier/input/errors.h"
#include "verifier/report/text.h"

#include <fmt/format.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

#include <cmath>

namespace assay {
namespace {

/// Where no pass or rule is named, the file may name one as it would for a gate.
Invocation withTransformation(const Invocation& invocation, const Source& source) {
  if (invocation.check.transformation)
    return invocation;
  std::vector<Skip> skipped;
  for (const GateCase& each : readGateCases({source, std::nullopt}, invocation, skipped))
    if (each.invocation.check.transformation)
      return each.invocation;
  throw InputError("`assay reduce` needs --passes, --rule or --opt, or a case that states one");
}

void checkOutputPath(const Invocation& invocation, const std::string& input) {
  const std::string& output = invocation.outputPath;
  if (invocation.reportsTo(output))
    throw InputError("a report and the reduced case cannot go to the same place; give -o OUT");
  const std::optional<Rule>& rule = invocation.check.transformation->rule;
  if (llvm::sys::fs::equivalent(output, input) ||
      (rule && llvm::sys::fs::equivalent(output, rule->name)))
    throw InputError("-o would overwrite the input " + output);
  if (isBinaryPath(output))
    throw InputError("the reduced case is text; name it .ll or .mlir");
  const llvm::StringRef directory = llvm::sys::path::parent_path(output);
  if (!directory.empty() && !llvm::sys::fs::is_directory(directory))
    throw InputError(fmt::format("cannot write {}: there is no such directory", output));
}

/// The first fault of the file. Parts are tried in turn, so that a large file is not proved whole.
Fault firstFault(const std::string& text, Editor& editor, const Trial& trial) {
  std::vector<std::string> modules;
  if (trial.options().onlyFunctions.empty())
    modules = editor.split(text, 16);
  if (modules.size() < 2)
    modules.clear();
  modules.push_back(text);
  std::vector<Result> results;
  for (const std::string& module : modules)
    if (const Result* fault = firstFaultIn(results = trial.checkInput(editor.path(), module)))
      return {module, *fault};
  throw InputError(fmt::format("{} shows no fault in the {}, so there is nothing to reduce: {}",
                               editor.path(), trial.options().transformation->description(),
                               llvm::StringRef(summary(results)).rtrim().str()));
}

} // namespace

ExitStatus reduce(const Invocation& given) {
  if (given.operands.size() != 1)
    throw InputError("`assay reduce` needs one file; see `assay reduce --help`");
  const Source source = sourceAt(given.operands.front());
  const Invocation invocation = withTransformation(given, source);
  checkOutputPath(invocation, source.path);
  Reporter reporter(given, /*aside=*/true);
  const Trial trial(invocation.check, given.resources, given.search.seconds.value_or(HUGE_VAL));
  Editor editor(source, invocation.check.machine, given.resources.megabytes);
  const std::string text = editor.read(source.read());
  const Fault fault = reduceFault(firstFault(text, editor, trial), editor, trial);

  reporter.show({&fault.result, 1});
  reporter.say(fmt::format("reduced from {} lines to {}{}\n", std::ranges::count(text, '\n'),
                           std::ranges::count(fault.text, '\n'),
                           trial.isOver() ? ", when the time was up" : ""));
  writeFile(given.outputPath,
            caseFor(fault, invocation, llvm::sys::path::parent_path(given.outputPath).str()));
  for (const std::string& message : writeReports(given, reporter.report()))
    reporter.error(message);
  return reporter.report().errors.empty() ? ExitStatus::Success : ExitStatus::BadInput;
}

} // namespace assay
