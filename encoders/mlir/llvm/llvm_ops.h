#pragma once

#include "encoders/mlir/site.h"

namespace assay {

/// For an op of the `llvm` dialect, or a cast to or from its types; null for any other.
Encode llvmEncoderOf(mlir::Operation& operation);

/// The most lanes in a value that such an op makes in a function.
std::uint64_t mostLlvmLanes(const Context& context, mlir::Operation& function);

} // namespace assay
