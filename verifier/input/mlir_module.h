#pragma once

#include "verifier/input/mlir/entry.h"

namespace assay {

/// Loads the module that links MLIR, once. It is apart so that a run on LLVM IR does not wait for
/// that library. Throws InputError if it is not installed with the program.
const MlirEntry& mlirModule();

/// The built-in rules on MLIR.
inline std::vector<Rule> mlirRules() { return mlirModule().rules(); }

} // namespace assay
