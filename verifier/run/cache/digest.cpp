#include "verifier/run/cache/digest.h"

#include "verifier/input/mlir_module.h"

#include <link.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Object/BuildID.h>
#include <llvm/Object/ObjectFile.h>
#include <llvm/Support/BLAKE3.h>
#include <llvm/Support/Path.h>

namespace assay {
namespace {

std::vector<std::string> loadedFiles() {
  std::vector<std::string> paths{"/proc/self/exe"};
  dl_iterate_phdr(
      [](dl_phdr_info* object, size_t, void* list) {
        // The program itself and the kernel's page of code have no path.
        if (llvm::StringRef(object->dlpi_name).contains('/'))
          static_cast<std::vector<std::string>*>(list)->emplace_back(object->dlpi_name);
        return 0;
      },
      &paths);
  return paths;
}

std::string identityOf(const std::string& path) {
  auto file = llvm::object::ObjectFile::createObjectFile(path);
  if (!file)
    throw std::runtime_error("cannot identify " + path +
                             " for the cache; give --no-cache: " + toString(file.takeError()));
  const llvm::object::BuildIDRef id = llvm::object::getBuildID(file->getBinary());
  return digestOf(id.empty() ? file->getBinary()->getData() : llvm::toStringRef(id));
}

} // namespace

std::string digestOf(llvm::ArrayRef<llvm::StringRef> texts) {
  llvm::BLAKE3 hasher;
  for (llvm::StringRef text : texts) {
    hasher.update(llvm::utostr(text.size()) + ":");
    hasher.update(text);
  }
  return llvm::toHex(hasher.final(), /*LowerCase=*/true);
}

std::string digestOfCode(bool withMlir) {
  if (withMlir)
    mlirModule();
  std::vector<std::string> identities;
  for (const std::string& path : loadedFiles())
    if (withMlir || !llvm::sys::path::filename(path).contains_insensitive("mlir"))
      identities.push_back(identityOf(path));
  llvm::sort(identities);
  return digestOf(llvm::StringRef(llvm::join(identities, " ")));
}

} // namespace assay
