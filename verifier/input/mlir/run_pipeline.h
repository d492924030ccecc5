#pragma once

#include <mlir/IR/BuiltinOps.h>

#include <string>

namespace assay {

/// Runs passes as mlir-opt's `--pass-pipeline` does. Without the outer `builtin.module(...)`, each
/// pass runs on the operations that it is for. Throws InputError or InvalidOutput.
/// `option` is the one that gave the pipeline, for messages.
void runMlirPipeline(const std::string& option, const std::string& pipeline,
                     llvm::ArrayRef<std::string> plugins, mlir::ModuleOp module);

} // namespace assay
