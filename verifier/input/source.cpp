#include "verifier/input/source.h"

#include "verifier/input/errors.h"

#include <fmt/format.h>
#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>

namespace assay {
namespace {

std::string readFile(const std::string& path) {
  auto buffer = llvm::MemoryBuffer::getFileOrSTDIN(path);
  if (!buffer)
    throw InputError(fmt::format("cannot read {}: {}", path, buffer.getError().message()));
  llvm::StringRef bytes = (*buffer)->getBuffer();
  llvm::ArrayRef<char> units(bytes.data(), bytes.size());
  if (std::string text;
      llvm::hasUTF16ByteOrderMark(units) && llvm::convertUTF16ToUTF8String(units, text))
    return text;
  bytes.consume_front("\xEF\xBB\xBF");
  return bytes.str();
}

} // namespace

Source sourceAt(const std::string& path) {
  if (path != "-" && llvm::sys::fs::is_regular_file(path))
    return {path, [path] { return readFile(path); }};
  // A pipe gives its bytes only once.
  return {path, [bytes = readFile(path)] { return bytes; }};
}

} // namespace assay
