#pragma once

#include "verifier/input/program.h"

namespace assay {

/// All that the program asks of the module that links MLIR.
struct MlirEntry {
  /// Parses and verifies. Throws InputError.
  std::unique_ptr<Program> (*load)(const Source& source, const MlirExtensions&);
  /// The built-in rules on MLIR.
  std::vector<Rule> (*rules)();
  /// Reads a file of PDLL, of PDL or of pairs. Throws InputError.
  Rule (*readRules)(const Source& source, const MlirExtensions&);
};

} // namespace assay

/// The one symbol that the program looks up in the module.
extern "C" const assay::MlirEntry assayMlirEntry;
