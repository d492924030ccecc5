#pragma once

#include "rules/mlir/elementwise_constant/strides.h"

#include <mlir/IR/AffineMap.h>
#include <mlir/IR/BuiltinAttributes.h>

namespace assay::elementwise_constants {

/// What `map` reads of `input` at each position of `shape`. Null if the map does more than
/// transpose and broadcast, or if the result is no splat and has more than 2^24 elements.
mlir::DenseElementsAttr gather(mlir::DenseElementsAttr input, mlir::AffineMap map,
                               llvm::ArrayRef<std::int64_t> shape, Flaw flaw);

} // namespace assay::elementwise_constants
