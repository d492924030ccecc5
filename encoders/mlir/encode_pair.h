#pragma once

#include "encoders/semantics/obligation.h"

namespace llvm {
class Function;
} // namespace llvm

namespace mlir {
class Operation;
} // namespace mlir

namespace assay {

/// The claim that one MLIR function refines another. Throws NotModelled.
Obligation encodeMlirPair(Graph& graph, mlir::Operation& source, mlir::Operation& target,
                          const EncodingOptions& options);

/// The same for a target in LLVM IR, whose signature is the lowering of the source's.
Obligation encodeMlirPair(Graph& graph, mlir::Operation& source, const llvm::Function& target,
                          EncodingOptions options);

} // namespace assay
