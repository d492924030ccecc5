#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace assay {

struct PipelinePrefix {
  std::string pipeline;
  std::string lastPass; ///< With its options.
};

/// A valid pipeline of LLVM or MLIR, cut short after each pass: `a,f(b,c)` gives `a`, `a,f(b)` and
/// itself.
std::vector<PipelinePrefix> prefixesOf(std::string_view pipeline);

} // namespace assay
