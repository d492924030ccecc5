#pragma once

#include "encoders/llvm/intrinsics.h"

namespace assay {

/// Null unless the function allocates or frees, and has a meaning here.
const IntrinsicRow* findHeapFunction(llvm::LibFunc function);

/// Whether it is `free`, or a plain form of `delete`.
bool onlyFrees(std::optional<llvm::LibFunc> function);

} // namespace assay
