#pragma once

#include "rules/mlir/involution/table.h"

namespace mlir {
class Operation;
} // namespace mlir

namespace assay::involutions {

/// Turns `f(P1(…Pn(f(x))))` into `P1(…Pn(x))` for an involution `f`, and into `P1(…Pn(f(x)))` for
/// an idempotent one, where each `P` only moves elements. Returns whether anything changed.
bool foldThroughMovers(mlir::Operation& function, const Folding& folding);

} // namespace assay::involutions
