// Debian ships PDLL's parser only as a program.

#include "verifier/input/mlir/compile_pdll.h"

#include "verifier/input/errors.h"
#include "verifier/input/passes/shell.h"
#include "verifier/input/text_limits.h"

#include <llvm/ADT/StringRef.h>

#include <filesystem>

namespace assay {

std::string compilePdll(const Source& source) {
  const std::string text = source.read();
  requireWithinLimits(source.path, text, Language::Pdll);
  const std::string directory = std::filesystem::absolute(source.path).parent_path();
  const ShellResult result = runInShell(
      "exec", {ASSAY_PDLL, "-x=mlir", "-I", directory, "-I", ASSAY_MLIR_HEADERS, "-"}, text);
  if (result.status == 0)
    return result.output;
  llvm::StringRef complaint = llvm::StringRef(result.errors).ltrim().split('\n').first;
  const bool hasPlace = complaint.consume_front("<stdin>");
  throw InputError(source.path + (hasPlace ? "" : ": ") + complaint.str());
}

} // namespace assay
