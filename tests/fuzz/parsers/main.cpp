// Runs libFuzzer on each of the parsers in turn, in a process of its own.

#include "parsers/session.h"

#include <fmt/format.h>
#include <llvm/Support/FileSystem.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

namespace assay::fuzz {
namespace {

/// Returns whether no fault was found.
bool runApart(Session session, llvm::ArrayRef<std::string> files) {
  llvm::SmallString<128> scratch;
  require(!llvm::sys::fs::createUniqueDirectory("assay-fuzz", scratch), "a folder can be made");
  const pid_t process = fork();
  if (process == 0)
    session.run(scratch.c_str(), files);
  int status = 0;
  require(process > 0 && waitpid(process, &status, 0) == process, "a process can be started");
  std::filesystem::remove_all(scratch.c_str());
  return status == 0;
}

int runAll(const Campaign& campaign, llvm::ArrayRef<Parser> chosen,
           llvm::ArrayRef<std::string> files) {
  void* shared =
      mmap(nullptr, sizeof(Counts), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  require(shared != MAP_FAILED, "memory can be shared");
  double weights = 0;
  for (const Parser& parser : chosen)
    weights += parser.weight;

  constexpr std::string_view row = "{:14} {:>11} {:>10} {:>10}  {}\n";
  std::string table = fmt::format(row, "parser", "executions", "accepted", "stretched", "outcome");
  std::uint64_t executions = 0;
  unsigned faults = 0;
  for (const Parser& parser : chosen) {
    Counts& counts = *new (shared) Counts;
    const bool isClean = runApart({parser, campaign, parser.weight / weights, counts}, files);
    // Then the seeds have gone stale, and nothing past the first error is tested.
    const bool isIdle = files.empty() && counts.accepted == 0;
    table += fmt::format(row, parser.name, counts.executions, counts.accepted, counts.stretched,
                         !isClean ? "FAULT"
                         : isIdle ? "NOTHING ACCEPTED"
                                  : "clean");
    executions += counts.executions;
    faults += !isClean || isIdle;
  }
  fmt::print("{}{} executions, {} faults\n", table, executions, faults);
  return faults == 0 ? 0 : 1;
}

} // namespace
} // namespace assay::fuzz

int main(int count, char** words) {
  using namespace assay::fuzz;
  namespace cl = llvm::cl;
  Campaign campaign;
  cl::list<std::string> only("only", cl::CommaSeparated, cl::desc("Fuzz just these parsers"));
  cl::list<std::string> files(cl::Positional, cl::desc("[inputs to try in place of fuzzing]"));
  cl::ParseCommandLineOptions(count, words);

  std::vector<Parser> chosen;
  for (const std::string& name : only) {
    const auto* parser = std::ranges::find(parsers, name, &Parser::name);
    if (parser == parsers.end()) {
      fmt::print(stderr, "there is no parser `{}`\n", name);
      return 2;
    }
    chosen.push_back(*parser);
  }
  if (only.empty())
    chosen.assign(parsers.begin(), parsers.end());
  return runAll(campaign, chosen, files);
}
