#pragma once

#include <mlir/IR/BuiltinOps.h>

#include <string>

namespace assay {

/// Runs passes as mlir-opt's `--pass-pipeline` does. Without the outer `builtin.module(...)`, each
/// pass runs on the operations that it is for. Throws InputError or InvalidOutput.
void runMlirPipeline(const std::string& pipeline, mlir::ModuleOp module);

} // namespace assay
