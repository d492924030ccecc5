#pragma once

#include "encoders/mlir/scope.h"

#include <mlir/IR/BuiltinTypes.h>

namespace llvm {
class Function;
} // namespace llvm

namespace assay {

/// Runs a function of LLVM IR in place of an MLIR function of type `type`. Its signature must be
/// the lowering of that type, with several results in one struct. Throws NotModelled.
Tensors runLowered(Context& context, const llvm::Function& function, mlir::FunctionType type,
                   llvm::ArrayRef<Tensor> arguments);

} // namespace assay
