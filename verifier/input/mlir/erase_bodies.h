#pragma once

#include <llvm/ADT/DenseSet.h>
#include <mlir/IR/BuiltinOps.h>

namespace assay {

/// Makes declarations of those of the `spare` functions whose names the rest does not lead to.
void eraseUnusedBodies(mlir::ModuleOp module, const llvm::DenseSet<mlir::Operation*>& spare);

} // namespace assay
