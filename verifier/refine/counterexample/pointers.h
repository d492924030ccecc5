#pragma once

#include "encoders/semantics/obligation.h"
#include "encoders/term/model.h"

namespace assay {

/// Writes the pointers of one run as a block and an offset.
class PointerNames {
public:
  PointerNames(const Obligation& obligation, const Model& run);

  /// `bits` is a pointer, or a byte of memory.
  std::string format(const llvm::APInt& bits);

  /// A line for each block that was named so far.
  const std::vector<std::string>& blocks() const { return lines_; }

private:
  struct Shown {
    std::string name;
    llvm::APInt start;
    llvm::APInt size;
    bool isListed = false;
  };

  const std::string& nameOf(Shown& block);

  llvm::DenseMap<std::uint64_t, Shown> byProvenance_;
  std::vector<std::string> lines_;
  unsigned unnamed_ = 0;
};

} // namespace assay
