#pragma once

namespace mlir {
class Type;
} // namespace mlir

namespace assay {

/// The type that stands for `type` in the `llvm` dialect: an integer for `index`, a struct for a
/// complex number, and arrays of 1-D vectors for an n-D vector. Null if there is none.
mlir::Type loweredType(mlir::Type type, unsigned indexWidth);

/// Whether a type is an array or a struct of the `llvm` dialect.
bool isLlvmAggregate(mlir::Type type);

} // namespace assay
