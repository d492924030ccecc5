#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>
#include <mlir/IR/Value.h>

namespace assay {

/// An op with one result, and the value that takes its place.
struct Replacement {
  mlir::Operation* op;
  mlir::Value with;
};

using Replacements = llvm::SmallVector<Replacement, 2>;

/// Offers each op of a function to `match`, in order, and makes the replacements that it returns.
/// Erases what they leave dead and nothing else, where MLIR's greedy driver would also fold and
/// clean up the code around them. Returns whether anything changed.
bool replaceEach(mlir::Operation& function,
                 llvm::function_ref<Replacements(mlir::Operation&)> match);

} // namespace assay
