#pragma once

namespace mlir {
class Operation;
} // namespace mlir

namespace assay {

/// Whether two functions of one context differ only in their names and locations, and so do all
/// that they refer to and the attributes of the modules around them.
bool isSameFunction(mlir::Operation& source, mlir::Operation& target);

} // namespace assay
