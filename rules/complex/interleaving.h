#pragma once

/// Recognises the shuffles and intrinsics that take complex vectors apart and put them together.

#include "rules/complex/node.h"
#include "rules/complex/recipe.h"

namespace assay::complex {

/// The parts that `value` interleaves.
std::optional<Parts> partsOf(llvm::Value& value);

/// The vector whose even and odd lanes `parts` are, or null.
llvm::Value* wholeOf(Parts parts, const Recipe& recipe);

} // namespace assay::complex
