#pragma once

#include "verifier/input/source.h"
#include "verifier/input/transformation.h"

#include <mlir/IR/AsmState.h>
#include <mlir/IR/BuiltinOps.h>
#include <mlir/IR/OwningOpRef.h>

#include <deque>

namespace assay {

/// The parts of a file between its `// -----` lines.
using Modules = std::vector<mlir::OwningOpRef<mlir::ModuleOp>>;

/// A context that knows the dialects that mlir-opt does and those of the plugins, and starts no
/// threads. Throws InputError.
std::shared_ptr<mlir::MLIRContext> makeMlirContext(const MlirExtensions& extensions);

/// What a file holds beside its operations, and a rewritten file must keep.
struct FileExtras {
  bool hasLocations = false;
  std::deque<mlir::FallbackAsmResourceMap> resources; ///< For each part.
};

/// Reads text or bytecode, and verifies it. Values keep their names from the text. Throws
/// InputError.
Modules readModules(const Source& source, mlir::MLIRContext& context, FileExtras* extras = nullptr);

/// Runs code that may report to a context, and returns the first error, with its place.
std::optional<std::string> firstError(mlir::MLIRContext& context,
                                      llvm::function_ref<mlir::LogicalResult()> code);

} // namespace assay
