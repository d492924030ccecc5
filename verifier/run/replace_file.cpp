// LLVM's TempFile would not do: it takes each `%` in a path for a place to put a random digit, it
// renames before it knows that the data was written, and it installs handlers for a dozen signals,
// which later workers would inherit.

#include "verifier/run/replace_file.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <llvm/ADT/ScopeExit.h>
#include <llvm/Support/Error.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/raw_ostream.h>
#include <sys/stat.h>
#include <unistd.h>

#include <chrono>
#include <csignal>

namespace assay {
namespace {

/// It leaves room for a suffix within what file systems allow.
constexpr size_t longestName = 200;

std::string temporaryBeside(const std::string& path) {
  const size_t name = llvm::sys::path::filename(path).size();
  return fmt::format("{}.{:x}-{:x}.tmp",
                     path.substr(0, path.size() - name + std::min(name, longestName)), getpid(),
                     std::chrono::steady_clock::now().time_since_epoch().count());
}

} // namespace

std::error_code writeAll(int descriptor, std::string_view bytes) {
  llvm::raw_fd_ostream out(descriptor, /*shouldClose=*/false, /*unbuffered=*/true);
  out << bytes;
  const std::error_code error = out.error();
  out.clear_error();
  return error;
}

std::error_code replaceFile(const std::string& path, std::string_view bytes) {
  const std::string temporary = temporaryBeside(path);
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  sigprocmask(SIG_BLOCK, &all, &before);
  const llvm::scope_exit unblock([&] { sigprocmask(SIG_SETMASK, &before, nullptr); });

  const int descriptor = open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (descriptor < 0)
    return llvm::errnoAsErrorCode();
  if (struct stat old{}; stat(path.c_str(), &old) == 0)
    fchmod(descriptor, old.st_mode & ALLPERMS);
  std::error_code error = writeAll(descriptor, bytes);
  // Over a network, it is close() that finds the disk full.
  if (close(descriptor) != 0 && !error)
    error = llvm::errnoAsErrorCode();
  if (!error && rename(temporary.c_str(), path.c_str()) != 0)
    error = llvm::errnoAsErrorCode();
  if (error)
    unlink(temporary.c_str());
  return error;
}

} // namespace assay
