#include "verifier/input/mlir/entry.h"

#include "verifier/input/mlir/mlir_program.h"

const assay::MlirEntry assayMlirEntry{assay::loadMlirProgram};
