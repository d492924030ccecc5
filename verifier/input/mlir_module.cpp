#include "verifier/input/mlir_module.h"

#include "verifier/input/errors.h"

#include <dlfcn.h>

namespace assay {
namespace {

/// The program's run path says where the module is. Plugins may look to it for MLIR's symbols.
const MlirEntry& load() {
  void* module = dlopen("libassay_mlir.so", RTLD_LAZY | RTLD_GLOBAL);
  const void* entry = module == nullptr ? nullptr : dlsym(module, "assayMlirEntry");
  if (entry == nullptr)
    throw InputError(std::string("cannot load the support for MLIR: ") + dlerror());
  return *static_cast<const MlirEntry*>(entry);
}

} // namespace

const MlirEntry& mlirModule() {
  static const MlirEntry& entry = load();
  return entry;
}

} // namespace assay
