#pragma once

#include "rules/mlir/elementwise_constant/strides.h"

namespace mlir {
class Operation;
} // namespace mlir

namespace assay::elementwise_constants {

/// Turns each `linalg.elementwise` on constants into a constant, unless some element of it does not
/// fold to one. Returns whether anything changed.
bool foldConstants(mlir::Operation& function, Flaw flaw);

} // namespace assay::elementwise_constants
