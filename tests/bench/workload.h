#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace assay::bench {

/// The texts of input files, by path.
using Files = std::map<std::string, std::string>;

/// Something to time, and how it must end.
struct Workload {
  Files files;
  /// Words with spaces between. The first is `assay`, or one of LLVM's tools. A directory
  /// named `cache` is removed before each run.
  std::string command;
  std::string says; ///< What the command must print, such as its summary.
  int status = 0;
  std::vector<std::string> preparations = {}; ///< Commands to run first, off the clock.
  /// If there is one, this is timed in place of a command, and gives the text to match.
  std::function<std::string()> inProcess = nullptr;
};

struct Cost {
  double seconds = 0;
  double processorSeconds = 0; ///< Workers included.
  double megabytes = 0;        ///< The peak of the largest process.
};

/// Makes a new directory with the workload's files, enters it, and runs the preparations.
void prepare(const Workload& workload, const std::string& directory);

/// Runs a prepared workload once. Throws if it does not end as it must.
Cost measure(const Workload& workload);

/// `assay ARGUMENTS` with one worker and no cache, which must prove `count` changed functions.
Workload proving(Files files, const std::string& arguments, std::size_t count = 1);

} // namespace assay::bench
