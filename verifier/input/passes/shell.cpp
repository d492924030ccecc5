// A worker that overruns its time is killed, and cannot clean up. So a keeper stands between it and
// the shell: it leads a process group, and kills that group when the worker dies. The streams are
// files in memory, which cannot fill up as pipes do, and leave nothing behind.

#include "verifier/input/passes/shell.h"

#include <llvm/Support/Errno.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/raw_ostream.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <system_error>

namespace assay {
namespace {

constexpr rlimit outputLimit{1U << 30, 1U << 30};
constexpr int cannotRunStatus = 127;

int checked(int result) {
  if (result < 0)
    throw std::system_error(errno, std::generic_category(), "cannot run a command");
  return result;
}

struct MemoryFile {
  const int descriptor = checked(memfd_create("stream", 0));

  MemoryFile() = default;
  MemoryFile(const MemoryFile&) = delete;
  MemoryFile& operator=(const MemoryFile&) = delete;
  ~MemoryFile() { close(descriptor); }

  std::string contents() const {
    const auto buffer = llvm::MemoryBuffer::getOpenFile(descriptor, "stream", -1);
    if (!buffer)
      throw std::system_error(buffer.getError(), "cannot read what a command printed");
    return (*buffer)->getBuffer().str();
  }
};

int statusOf(pid_t process) {
  int status = 0;
  if (process < 0 || llvm::sys::RetryAfterSignal(-1, waitpid, process, &status, 0) < 0)
    return cannotRunStatus;
  return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

[[noreturn]] void keep(pid_t worker, const std::array<MemoryFile, 3>& streams,
                       const std::vector<const char*>& shellWords) {
  setpgid(0, 0);
  std::signal(SIGTERM, [](int) { kill(0, SIGKILL); });
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  if (getppid() != worker)
    _exit(cannotRunStatus);
  for (int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    dup2(streams[stream].descriptor, stream);
  closefrom(STDERR_FILENO + 1);
  setrlimit(RLIMIT_FSIZE, &outputLimit);
  const pid_t shell = fork();
  if (shell == 0)
    execv(shellWords.front(), const_cast<char* const*>(shellWords.data()));
  _exit(shell == 0 ? cannotRunStatus : statusOf(shell));
}

} // namespace

ShellResult runInShell(const std::string& command, const std::vector<std::string>& arguments,
                       const std::string& input) {
  const std::array<MemoryFile, 3> streams;
  llvm::raw_fd_ostream(streams[STDIN_FILENO].descriptor, /*shouldClose=*/false) << input;
  lseek(streams[STDIN_FILENO].descriptor, 0, SEEK_SET);

  const std::string script = arguments.empty() ? command : command + " \"$@\"";
  std::vector<const char*> words{"/bin/sh", "-c", script.c_str(), "sh"};
  for (const std::string& argument : arguments)
    words.push_back(argument.c_str());
  words.push_back(nullptr);

  const pid_t worker = getpid();
  const pid_t keeper = checked(fork());
  if (keeper == 0)
    keep(worker, streams, words);
  // Until the keeper is reaped, no other group can have its number.
  siginfo_t ended{};
  llvm::sys::RetryAfterSignal(-1, waitid, P_PID, keeper, &ended, WEXITED | WNOWAIT);
  kill(-keeper, SIGKILL);
  return {statusOf(keeper), streams[STDOUT_FILENO].contents(), streams[STDERR_FILENO].contents()};
}

} // namespace assay
