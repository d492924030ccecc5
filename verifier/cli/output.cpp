#include "verifier/cli/output.h"

#include "verifier/input/errors.h"
#include "verifier/report/escape.h"
#include "verifier/run/replace_file.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <llvm/ADT/SmallString.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <unistd.h>

#include <filesystem>

namespace assay {
namespace {

namespace fs = llvm::sys::fs;

/// The descriptor that a path such as /dev/stdout stands for. If a file is behind it, the shell has
/// opened that, perhaps to append, and it must not be replaced.
std::optional<int> descriptorNamed(llvm::StringRef path) {
  if (path == "/dev/stdout" || path == "/dev/stderr")
    return path == "/dev/stdout" ? STDOUT_FILENO : STDERR_FILENO;
  if (int number = 0; (path.consume_front("/dev/fd/") || path.consume_front("/proc/self/fd/")) &&
                      llvm::to_integer(path, number, 10))
    return number;
  return std::nullopt;
}

std::error_code writeInPlace(const std::string& path, std::string_view bytes) {
  int descriptor = -1;
  if (std::error_code error = fs::openFileForWrite(path, descriptor, fs::CD_OpenExisting))
    return error;
  std::error_code error = writeAll(descriptor, bytes);
  close(descriptor);
  return error;
}

std::error_code writeTo(const std::string& path, std::string_view bytes) {
  if (const std::optional<int> descriptor = descriptorNamed(path))
    return writeAll(*descriptor, bytes);
  // A device or a pipe must not be renamed over, and nor must a link.
  if (fs::exists(path) && !fs::is_regular_file(path))
    return writeInPlace(path, bytes);
  llvm::SmallString<128> real;
  return replaceFile(fs::real_path(path, real) ? path : real.str().str(), bytes);
}

} // namespace

void reserveStandardStreams() {
  for (int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    if (fcntl(stream, F_GETFD) < 0)
      open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

void print(std::string_view text, Stream stream) {
  const bool isOutput = stream == Stream::Output;
  if (std::error_code error = writeAll(isOutput ? STDOUT_FILENO : STDERR_FILENO, text))
    throw InputError(fmt::format("cannot write to standard {}: {}", isOutput ? "output" : "error",
                                 error.message()));
}

void printAside(std::string_view text) { std::ignore = writeAll(STDERR_FILENO, text); }

void printError(std::string_view message) {
  printAside("assay: error: " + printableLines(message, ""));
}

void writeFile(const std::string& path, std::string_view bytes) {
  if (path == "-")
    return print(bytes);
  if (std::error_code error = writeTo(path, bytes))
    throw InputError(fmt::format("cannot write {}: {}", path, error.message()));
}

void makeDirectory(const std::string& path) {
  std::error_code error;
  if (std::filesystem::create_directories(path, error); error)
    throw InputError(fmt::format("cannot make {}: {}", path, error.message()));
}

} // namespace assay
