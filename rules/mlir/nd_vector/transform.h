#pragma once

#include "rules/mlir/nd_vector/walk.h"

namespace mlir {
class Operation;
} // namespace mlir

namespace assay::nd_vectors {

/// Turns each elementwise op on vectors of rank 2 or more into one op of the `llvm` dialect for
/// each row. Casts join these to the code around them. Returns whether anything changed.
bool lowerToRows(mlir::Operation& function, Flaw flaw);

} // namespace assay::nd_vectors
