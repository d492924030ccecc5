#pragma once

#include "verifier/refine/outcome.h"

#include <llvm/ADT/ArrayRef.h>

namespace llvm {
class Function;
} // namespace llvm

namespace assay {

/// A module with the function and a `main` that calls it on a counterexample's inputs, and prints
/// the bits of the chosen lanes of its result. None unless the inputs are defined, and the function
/// stands alone and takes and gives only numbers and vectors of them.
std::optional<std::string> withMain(const llvm::Function& function,
                                    llvm::ArrayRef<ShownValue> inputs,
                                    llvm::ArrayRef<unsigned> lanes);

} // namespace assay
