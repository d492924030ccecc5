#include "workload.h"

#include "verifier/input/find_rule.h"
#include "verifier/run/comparison.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/FileUtilities.h>
#include <llvm/Support/Program.h>

#include <fstream>

namespace assay::bench {

void throughProgram(benchmark::State& state, const Workload& workload) {
  llvm::SmallString<128> path;
  if (llvm::sys::fs::createTemporaryFile("assay", workload.fileName, path))
    return state.SkipWithError("cannot make a temporary file");
  const llvm::FileRemover remover(path);
  std::ofstream(path.c_str()) << workload.text;
  while (state.KeepRunning())
    if (llvm::sys::ExecuteAndWait(ASSAY_PROGRAM,
                                  {"assay", "check", "--rule", workload.rule, path, "--no-cache",
                                   "--require-change", "-j", "1"},
                                  std::nullopt, {"", "", std::nullopt}) != 0)
      state.SkipWithError("not proved");
}

void throughLibrary(benchmark::State& state, const Workload& workload) {
  Task task;
  task.source = {workload.fileName, [&] { return workload.text; }};
  task.options.transformation = {findRule(workload.rule), ""};
  while (state.KeepRunning()) {
    const std::unique_ptr<Program> program = loadProgram(task.source, {});
    const Comparison comparison(task, *program);
    if (!isPending(comparison.survey().front()) ||
        comparison.decide(0).outcome.verdict != Verdict::Proved)
      state.SkipWithError("not changed, or not proved");
  }
}

} // namespace assay::bench
