#pragma once

#include "verifier/run/resources.h"
#include "verifier/run/task.h"

namespace assay {

/// Where options are given, as bits: after a command, or in the `flags:` line of a gate case.
enum Place : std::uint8_t {
  InCheck = 1,
  InApply = 2,
  InProve = 4,
  InGate = 8,
  InCase = 16,
  InRules = 32
};

/// What a command line asks for.
struct Invocation {
  std::vector<std::string> operands;
  CheckOptions check;
  std::vector<std::string>
      passPlugins; ///< For the transformation, which a gate case may name later.
  Resources resources;
  std::optional<std::string> jsonPath;
  std::string outputPath = "-";
  std::optional<bool> repair; ///< If it was asked for, or turned off.
  std::string directory;      ///< Where the path of a rule file starts, if not here.
  bool requireChange = false;
  bool quiet = false;
  bool help = false;
};

} // namespace assay
