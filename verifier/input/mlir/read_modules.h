#pragma once

#include "verifier/input/source.h"
#include "verifier/input/transformation.h"

#include <mlir/IR/BuiltinOps.h>
#include <mlir/IR/OwningOpRef.h>

namespace assay {

/// The parts of a file between its `// -----` lines.
using Modules = std::vector<mlir::OwningOpRef<mlir::ModuleOp>>;

/// A context that knows the dialects that mlir-opt does and those of the plugins, and starts no
/// threads. Throws InputError.
std::shared_ptr<mlir::MLIRContext> makeMlirContext(const MlirExtensions& extensions);

/// Parses and verifies. Values keep their names from the text. Throws InputError.
Modules readModules(const Source& source, mlir::MLIRContext& context);

/// Runs code that may report to a context, and returns the first error, with its place.
std::optional<std::string> firstError(mlir::MLIRContext& context,
                                      llvm::function_ref<mlir::LogicalResult()> code);

} // namespace assay
