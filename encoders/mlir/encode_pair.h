#pragma once

#include "encoders/semantics/obligation.h"

namespace mlir {
class Operation;
} // namespace mlir

namespace assay {

/// The claim that one MLIR function refines another. Throws NotModelled.
Obligation encodeMlirPair(Graph& graph, mlir::Operation& source, mlir::Operation& target,
                          const EncodingOptions& options);

} // namespace assay
