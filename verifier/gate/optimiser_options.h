#pragma once

#include "verifier/run/arguments.h"

#include <vector>

namespace assay {

/// What a command line of `opt` or `mlir-opt` asks for.
struct OptimiserCall {
  std::vector<Argument> arguments; ///< The options of `assay check` that do the same.
  std::vector<std::string> inputs;
};

// These take the words after the tool's name, and throw InputError for what they cannot follow.

OptimiserCall readOptCall(std::span<const std::string> words);
OptimiserCall readMlirOptCall(std::span<const std::string> words);

} // namespace assay
