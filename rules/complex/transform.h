#pragma once

#include "rules/complex/recipe.h"

namespace llvm {
class Function;
} // namespace llvm

namespace assay::complex {

/// Replaces arithmetic on separate real and imaginary parts, whose results are interleaved, by
/// Arm's complex instructions. Returns whether it changed the function.
bool deinterleave(llvm::Function& function, const Recipe& recipe);

} // namespace assay::complex
