#include "verifier/cli/output.h"

#include "verifier/input/errors.h"
#include "verifier/report/escape.h"

#include <fmt/format.h>
#include <llvm/ADT/SmallString.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/raw_ostream.h>
#include <unistd.h>

#include <filesystem>

namespace assay {
namespace {

namespace fs = llvm::sys::fs;

std::error_code writeAll(int descriptor, std::string_view bytes) {
  llvm::raw_fd_ostream out(descriptor, /*shouldClose=*/false, /*unbuffered=*/true);
  out << bytes;
  std::error_code error = out.error();
  out.clear_error();
  return error;
}

std::error_code writeInPlace(const std::string& path, std::string_view bytes) {
  int descriptor = -1;
  if (std::error_code error = fs::openFileForWrite(path, descriptor, fs::CD_OpenExisting))
    return error;
  std::error_code error = writeAll(descriptor, bytes);
  close(descriptor);
  return error;
}

std::error_code replaceFile(const std::string& path, std::string_view bytes) {
  llvm::SmallString<128> real;
  if (fs::real_path(path, real))
    real = path;
  llvm::Expected<fs::TempFile> temporary = fs::TempFile::create(real + ".%%%%%%.tmp");
  if (!temporary)
    return llvm::errorToErrorCode(temporary.takeError());
  if (llvm::ErrorOr<fs::perms> permissions = fs::getPermissions(real))
    std::ignore = fs::setPermissions(temporary->FD, *permissions);
  if (std::error_code error = writeAll(temporary->FD, bytes)) {
    llvm::consumeError(temporary->discard());
    return error;
  }
  return llvm::errorToErrorCode(temporary->keep(real));
}

} // namespace

void print(std::string_view text) {
  if (std::error_code error = writeAll(STDOUT_FILENO, text))
    throw InputError("cannot write to standard output: " + error.message());
}

void printAside(std::string_view text) { std::ignore = writeAll(STDERR_FILENO, text); }

void printError(std::string_view message) {
  printAside("assay: error: " + printableLines(message, ""));
}

void writeFile(const std::string& path, std::string_view bytes) {
  if (path == "-")
    return print(bytes);
  // A device or a pipe must not be renamed over.
  bool special = fs::exists(path) && !fs::is_regular_file(path);
  if (std::error_code error = special ? writeInPlace(path, bytes) : replaceFile(path, bytes))
    throw InputError(fmt::format("cannot write {}: {}", path, error.message()));
}

void makeDirectory(const std::string& path) {
  std::error_code error;
  if (std::filesystem::create_directories(path, error); error)
    throw InputError(fmt::format("cannot make {}: {}", path, error.message()));
}

} // namespace assay
