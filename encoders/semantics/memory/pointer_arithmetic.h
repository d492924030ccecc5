#pragma once

#include "encoders/semantics/memory/blocks.h"

namespace assay {

/// Promises about the steps of a pointer. The result is poison where one is broken.
struct StepFlags {
  bool inBounds = false;
  bool noSignedWrap = false; ///< Of the offsets, added to an unsigned address.
  bool noUnsignedWrap = false;
};

/// A signed number of elements of one size.
struct Step {
  Lane index;
  std::uint64_t stride;
};

/// LLVM's `getelementptr` on one lane.
Lane advance(Blocks& blocks, Pointer pointer, llvm::ArrayRef<Step> steps, StepFlags flags);

} // namespace assay
