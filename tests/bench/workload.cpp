#include "workload.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Program.h>
#include <malloc.h>
#include <sys/resource.h>

#include <chrono>
#include <ctime>
#include <filesystem>
#include <fstream>

namespace assay::bench {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

std::string textOf(const char* path) {
  std::ifstream file(path);
  return {std::istreambuf_iterator<char>(file), {}};
}

struct Ending {
  int status;
  std::string output;
  Cost cost;
};

/// GNU time stands between, since a child of this process would start with its peak memory.
Ending run(const std::string& command) {
  llvm::SmallVector<llvm::StringRef> words{"time", "--quiet", "--format=%M", "--output=kilobytes"};
  const auto [tool, arguments] = llvm::StringRef(command).split(' ');
  const std::string path = tool == "assay" ? ASSAY_PROGRAM : ASSAY_LLVM_TOOLS "/" + tool.str();
  words.push_back(path);
  llvm::SplitString(arguments, words);
  fs::remove("output");
  fs::remove_all("cache");
  std::optional<llvm::sys::ProcessStatistics> usage;
  const auto start = Clock::now();
  const int status =
      llvm::sys::ExecuteAndWait("/usr/bin/time", words, std::nullopt, {"", "output", "output"}, 0,
                                0, nullptr, nullptr, &usage);
  const Seconds elapsed = Clock::now() - start;
  if (!usage)
    throw std::runtime_error("cannot run /usr/bin/time");
  return {
      status,
      textOf("output"),
      {elapsed.count(), Seconds(usage->TotalTime).count(), std::stod(textOf("kilobytes")) / 1024}};
}

Ending call(const std::function<std::string()>& function) {
  malloc_trim(0);
  std::ofstream("/proc/self/clear_refs") << 5; // Forgets the peak so far.
  const auto start = Clock::now();
  const std::clock_t ticks = std::clock();
  Ending ending{0, function(), {}};
  ending.cost.processorSeconds = static_cast<double>(std::clock() - ticks) / CLOCKS_PER_SEC;
  ending.cost.seconds = Seconds(Clock::now() - start).count();
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  ending.cost.megabytes = static_cast<double>(usage.ru_maxrss) / 1024;
  return ending;
}

} // namespace

void prepare(const Workload& workload, const std::string& directory) {
  fs::remove_all(directory);
  fs::create_directories(directory);
  fs::current_path(directory);
  std::ofstream("command") << workload.command << '\n';
  for (const auto& [path, text] : workload.files) {
    fs::create_directories(fs::absolute(path).parent_path());
    std::ofstream(path) << text;
  }
  for (const std::string& command : workload.preparations)
    run(command);
}

Cost measure(const Workload& workload) {
  const Ending ending = workload.inProcess ? call(workload.inProcess) : run(workload.command);
  if (ending.status == workload.status && llvm::StringRef(ending.output).contains(workload.says))
    return ending.cost;
  throw std::runtime_error(fmt::format("status {} after {:.1f} s: {:.100}", ending.status,
                                       ending.cost.seconds,
                                       ending.output.substr(0, ending.output.find('\n'))));
}

Workload proving(Files files, const std::string& arguments, std::size_t count) {
  // The summary goes on after the number if any function is unchanged, or is not proved.
  return {std::move(files), fmt::format("assay {} -j 1 --no-cache", arguments),
          fmt::format("{} proved\n", count)};
}

} // namespace assay::bench
