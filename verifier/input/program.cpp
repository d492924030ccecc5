#include "verifier/input/program.h"

#include "verifier/input/llvm/llvm_program.h"
#include "verifier/input/mlir_module.h"

namespace assay {

std::unique_ptr<Program> loadProgram(const Source& source, const Machine& machine) {
  if (isMlir(source))
    return mlirModule().load(source, machine.mlir);
  return loadLlvmProgram(source, machine);
}

} // namespace assay
