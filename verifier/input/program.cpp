#include "verifier/input/program.h"

#include "verifier/input/errors.h"
#include "verifier/input/llvm/llvm_program.h"
#include "verifier/input/mlir_module.h"

namespace assay {

std::unique_ptr<Program> loadProgram(const Source& source, const Machine& machine) {
  if (source.language == Language::Alive || source.language == Language::Pdll)
    throw InputError(source.path + " holds rules, not IR; `assay prove` and --rule take it");
  if (isMlir(source))
    return mlirModule().load(source, machine.mlir);
  return loadLlvmProgram(source, machine);
}

} // namespace assay
