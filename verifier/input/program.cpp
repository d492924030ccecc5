#include "verifier/input/program.h"

#include "verifier/input/errors.h"
#include "verifier/input/llvm/llvm_program.h"

namespace assay {

std::unique_ptr<Program> loadProgram(const Source& source, const Machine& machine) {
  if (source.path.ends_with(".mlir"))
    throw InputError(source.path + ": MLIR is not supported");
  return loadLlvmProgram(source, machine);
}

} // namespace assay
