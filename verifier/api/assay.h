#pragma once

#include <string>

namespace llvm {
class Function;
} // namespace llvm

namespace assay {

struct RefinementOptions {
  double timeout = 10; ///< Seconds of processor time, kept roughly.
  bool undefInputs = true;
  bool poisonInputs = true;
};

struct RefinementAnswer {
  std::string verdict; ///< "proved", "refuted", "bounded" or "unknown".
  std::string report;  ///< As `assay check` prints it, with the reason and any counterexample.

  bool isProved() const { return verdict == "proved"; }
};

/// Whether `target` refines `source`. It runs in the calling thread, and changes neither. Throws
/// std::invalid_argument unless both are valid definitions in one LLVMContext, and the timeout is
/// positive.
RefinementAnswer checkRefinement(const llvm::Function& source, const llvm::Function& target,
                                 const RefinementOptions& options = {});

} // namespace assay
