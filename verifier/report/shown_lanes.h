#pragma once

#include <llvm/ADT/APFloat.h>

#include <optional>
#include <string>
#include <vector>

namespace assay {

/// A value of a counterexample, taken apart again. What is not a vector or a whole tensor is one
/// lane.
struct ShownLanes {
  explicit ShownLanes(llvm::StringRef value);

  std::vector<std::string> lanes;
  size_t columns = 0; ///< The length of the last dimension; 0 for a scalar.
};

/// Whether the lane is neither poison nor undef, comes from no undef, and was looked at.
bool isDefinedLane(llvm::StringRef lane);

/// The bits of a defined lane.
std::optional<llvm::APInt> bitsOfInteger(llvm::StringRef lane, unsigned width);
std::optional<llvm::APInt> bitsOfFloat(llvm::StringRef lane, const llvm::fltSemantics& semantics);

} // namespace assay
