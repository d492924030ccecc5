#include "verifier/input/mlir/entry.h"

#include "rules/mlir/registry.h"
#include "verifier/input/mlir/mlir_program.h"
#include "verifier/input/mlir/read_rules.h"

const assay::MlirEntry assayMlirEntry{assay::loadMlirProgram, assay::builtInMlirRules,
                                      assay::readMlirRules};
