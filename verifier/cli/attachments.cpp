#include "verifier/cli/attachments.h"

#include "verifier/cli/output.h"
#include "verifier/run/cache/digest.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>

namespace assay {
namespace {

/// Safe in any file system and shell, and the same in each run.
std::string fileNameOf(const Result& result) {
  std::string name =
      fmt::format("{:.60}-{:.60}", llvm::sys::path::stem(result.file).str(), result.name);
  for (char& c : name)
    c = llvm::isAlnum(c) || (c == '-' && &c != name.data()) ? c : '_';
  return fmt::format("{}-{:.12}", name, digestOf({result.file, result.name, result.run}));
}

} // namespace

void saveAttachments(const Invocation& invocation, Result& result) {
  for (const Attachment& attachment : std::exchange(result.attachments, {})) {
    const bool isQuery = attachment.name.ends_with(".smt2");
    const std::string& directory =
        isQuery ? invocation.smtDirectory : invocation.reproducerDirectory;
    if (directory.empty())
      continue;
    const std::string path = directory + "/" + fileNameOf(result) + (isQuery ? ".smt2" : "");
    if (!isQuery)
      makeDirectory(path);
    writeFile(isQuery ? path : path + "/" + attachment.name, attachment.text);
    if (!llvm::is_contained(result.saved, path))
      result.saved.push_back(path);
  }
}

} // namespace assay
