#pragma once

#include "verifier/report/report.h"
#include "verifier/run/resources.h"
#include "verifier/run/task.h"
#include "verifier/search/limits.h"

#include <algorithm>
#include <map>

namespace assay {

/// Where options are given, as bits: after a command, or in the `flags:` line of a gate case.
enum OptionPlace : std::uint16_t {
  InCheck = 1,
  InApply = 2,
  InProve = 4,
  InGate = 8,
  InCase = 16,
  InRules = 32,
  InMerge = 64,
  InReduce = 128,
  InExplore = 256
};

struct ReportFile {
  std::string path; ///< `-` is standard output.
  std::string (*render)(const Report&);
};

/// What a command line asks for.
struct Invocation {
  std::vector<std::string> operands;
  CheckOptions check;
  std::vector<std::string>
      passPlugins; ///< For the transformation, which a gate case may name later.
  Resources resources;
  SearchLimits search;
  std::string faultDirectory = "faults";
  std::map<std::string, ReportFile> reports; ///< By the name of the option.
  std::optional<std::string> baselinePath;
  std::optional<Shard> shard;
  std::string cacheDirectory;
  std::string reproducerDirectory;
  std::string smtDirectory;
  std::string aliasAnalyses; ///< For the transformation too.
  std::string outputPath = "-";
  std::optional<bool> repair; ///< If it was asked for, or turned off.
  std::string directory;      ///< Where the path of a rule file starts, if not here.
  bool requireChange = false;
  bool quiet = false;
  bool help = false;
  bool updatesBaseline = false;

  bool reportsTo(const std::string& path) const {
    return std::ranges::any_of(reports,
                               [&](const auto& report) { return report.second.path == path; });
  }
};

} // namespace assay
