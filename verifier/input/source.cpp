#include "verifier/input/source.h"

#include "encoders/semantics/limits.h"
#include "verifier/input/errors.h"

#include <fmt/format.h>
#include <llvm/ADT/ScopeExit.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/FileSystem.h>

#include <algorithm>

namespace assay {
namespace {

namespace fs = llvm::sys::fs;

template <typename T> T checked(llvm::Expected<T> result, const std::string& path) {
  if (!result)
    throw InputError(fmt::format("cannot read {}: {}", path, llvm::toString(result.takeError())));
  return *result;
}

void requireSmallEnough(std::uint64_t bytes, const std::string& path) {
  if (bytes > limits::fileMebibytes << 20)
    throw InputError(
        fmt::format("{} is larger than the limit of {} MiB", path, limits::fileMebibytes));
}

/// In pieces, so that a pipe without end costs no more memory than the limit.
std::string readBytes(const std::string& path) {
  constexpr size_t pipeSize = 1U << 16;
  fs::file_t file =
      path == "-" ? fs::getStdinHandle() : checked(fs::openNativeFileForRead(path), path);
  const llvm::scope_exit close([&] {
    if (path != "-")
      std::ignore = fs::closeFile(file);
  });
  fs::file_status status;
  const std::uint64_t size = fs::status(file, status) ? 0 : status.getSize();
  requireSmallEnough(size, path);

  std::vector<std::string> pieces;
  std::string buffer;
  for (size_t total = 0;;) {
    buffer.resize(total < size ? size - total : pipeSize);
    const size_t count = checked(fs::readNativeFile(file, {buffer.data(), buffer.size()}), path);
    if (count == 0)
      return pieces.size() == 1 ? std::move(pieces.front()) : llvm::join(pieces, "");
    requireSmallEnough(total += count, path);
    pieces.push_back(count == buffer.size() ? std::exchange(buffer, {}) : buffer.substr(0, count));
  }
}

std::string readFile(const std::string& path) try {
  std::string text = readBytes(path);
  if (isBinaryIr(text))
    return text;
  if (const llvm::ArrayRef<char> units(text.data(), text.size());
      llvm::hasUTF16ByteOrderMark(units)) {
    std::string converted;
    if (units.size() % 2 != 0 || !llvm::convertUTF16ToUTF8String(units, converted))
      throw InputError(path + " starts as UTF-16, but is not valid UTF-16");
    text = std::move(converted);
  } else if (text.starts_with("\xEF\xBB\xBF")) {
    text.erase(0, 3);
  }
  if (text.find('\n') == std::string::npos)
    std::ranges::replace(text, '\r', '\n');
  return text;
} catch (const std::bad_alloc&) {
  throw InputError(fmt::format("cannot read {}: it does not fit in memory", path));
}

} // namespace

Source sourceAt(const std::string& path) {
  if (languageNamedBy(path) && fs::is_regular_file(path))
    return {path, [path] { return readFile(path); }};
  return sourceOf(path, readFile(path));
}

Source sourceOf(std::string path, std::string contents) {
  const Language language = languageOf(path, contents);
  return {std::move(path),
          [kept = std::make_shared<const std::string>(std::move(contents))] { return *kept; },
          language};
}

} // namespace assay
