#include "verifier/search/explore.h"

#include "verifier/cli/commands.h"
#include "verifier/cli/fault_case.h"
#include "verifier/cli/output.h"
#include "verifier/cli/report_files.h"
#include "verifier/cli/reporter.h"
#include "verifier/input/errors.h"

#include <fmt/format.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/xxhash.h>

namespace assay {
namespace {

constexpr double defaultSeconds = 60;

std::vector<Source> seedsIn(const std::vector<std::string>& operands) {
  std::vector<Source> seeds;
  for (const std::string& operand : operands)
    for (const std::string& path :
         llvm::sys::fs::is_directory(operand) ? findIrFiles(operand) : std::vector{operand})
      seeds.push_back(sourceAt(path));
  return seeds;
}

/// The name follows from the case, so one that is there already is kept, with any edits to it.
std::string save(const Fault& fault, const Invocation& invocation) {
  const std::string text = caseFor(fault, invocation, invocation.faultDirectory);
  std::string path = fmt::format("{}/{}-{:012x}.{}", invocation.faultDirectory,
                                 nameOf(fault.result.outcome.verdict),
                                 llvm::xxh3_64bits(text) >> 16, fault.isMlir() ? "mlir" : "ll");
  makeDirectory(invocation.faultDirectory);
  if (!llvm::sys::fs::exists(path))
    writeFile(path, text);
  return path;
}

} // namespace

ExitStatus explore(const Invocation& invocation) {
  if (!invocation.check.transformation || invocation.operands.empty())
    throw InputError(
        "`assay explore` needs --rule, --passes or --opt, and seeds; see `assay explore --help`");
  if (llvm::sys::fs::is_regular_file(invocation.faultDirectory))
    throw InputError(invocation.faultDirectory + " is a file; -o names a directory for the cases");
  Reporter reporter(invocation);
  const Trial trial(invocation.check, invocation.resources,
                    invocation.search.seconds.value_or(defaultSeconds));
  const Exploration found = exploreSeeds(
      seedsIn(invocation.operands), trial, invocation.search, [&](const Fault& fault, bool inSeed) {
        Result result = fault.result;
        result.file = save(fault, invocation);
        reporter.show({&result, 1});
        reporter.say(inSeed ? "  the seed fails as it is, and is not mutated\n" : "");
        return reporter.report().errors.empty();
      });
  reporter.say(fmt::format("seeds: {}, mutants: {}, changed: {}, unknown: {}, failing: {}, "
                           "distinct faults: {} ({:.1f} s)\n",
                           found.seeds, found.mutants, found.changed, found.undecided,
                           found.failing, found.faults, trial.elapsed()));
  if (found.seeds == 0 && !trial.isOver())
    reporter.error("nothing was checked: the seeds define no function");
  else if (found.failing == 0 && found.changed <= found.undecided)
    reporter.error(fmt::format("nothing was checked: the {} made no change that was decided",
                               invocation.check.transformation->description()));
  for (const std::string& message : writeReports(invocation, reporter.report()))
    reporter.error(message);
  if (!reporter.report().errors.empty())
    return ExitStatus::BadInput;
  return found.faults > 0 ? ExitStatus::Fault : ExitStatus::Success;
}

} // namespace assay
