// A worker that overruns its time is killed, and cannot clean up. So a keeper stands between it and
// the shell: when either ends, it kills all that the shell started. The streams are files in
// memory, which cannot fill up as pipes do, and leave nothing behind.

#include "verifier/input/passes/shell.h"

#include "encoders/semantics/limits.h"
#include "verifier/input/passes/process_status.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Errno.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>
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

constexpr rlim_t outputLimit = 1U << 30;
constexpr rlim_t usualStack = 8U << 20;
constexpr int cannotRunStatus = 127;
/// No signal has a number for which a shell would give this.
constexpr int cannotForkStatus = 251;

[[noreturn]] void fail(int error) {
  throw std::system_error(error, std::generic_category(), "cannot run a command");
}

template <typename Number> Number checked(Number result) {
  if (result < 0)
    fail(errno);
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

int shellStatusOf(int status) {
  return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

rlim_t fileSizeLimit() {
  rlimit limit{};
  getrlimit(RLIMIT_FSIZE, &limit);
  return std::min(limit.rlim_cur, outputLimit);
}

[[noreturn]] void becomeShell(const std::vector<const char*>& words) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  // This program ignores or blocks signals that a command expects to end it.
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  const rlimit limit{fileSizeLimit(), fileSizeLimit()};
  setrlimit(RLIMIT_FSIZE, &limit);
  // Each thread of the command would take as large a stack as the worker's.
  if (rlimit stack{};
      getrlimit(RLIMIT_STACK, &stack) == 0 && stack.rlim_cur == limits::stackMebibytes << 20) {
    stack.rlim_cur = usualStack;
    setrlimit(RLIMIT_STACK, &stack);
  }
  execv(words.front(), const_cast<char* const*>(words.data()));
  _exit(cannotRunStatus);
}

/// A process group would miss those that leave it, as `timeout` does. But each orphan becomes the
/// keeper's child, so killing the children until there are none gets them all.
void killDescendants() {
  for (bool killedAny = true; killedAny && waitpid(-1, nullptr, WNOHANG) >= 0;) {
    killedAny = false;
    std::error_code error;
    for (llvm::sys::fs::directory_iterator entry("/proc", error), end; !error && entry != end;
         entry.increment(error))
      if (pid_t process = 0; llvm::to_integer(llvm::sys::path::filename(entry->path()), process) &&
                             statusOfProcess(process).parent == getpid() &&
                             kill(process, SIGKILL) == 0)
        killedAny |= waitpid(process, nullptr, 0) == process;
  }
}

[[noreturn]] void keep(pid_t worker, const std::array<MemoryFile, 3>& streams,
                       const std::vector<const char*>& shellWords) {
  sigset_t signals;
  sigfillset(&signals);
  sigprocmask(SIG_SETMASK, &signals, nullptr);
  // With a group and a name of its own, it survives whatever kills all of this program at once.
  setpgid(0, 0);
  prctl(PR_SET_NAME, "keeper");
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  prctl(PR_SET_PDEATHSIG, SIGCHLD);
  if (getppid() != worker)
    _exit(cannotRunStatus);
  for (int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    dup2(streams[stream].descriptor, stream);
  closefrom(STDERR_FILENO + 1);
  const pid_t shell = fork();
  if (shell == 0)
    becomeShell(shellWords);
  if (shell < 0)
    _exit(cannotForkStatus);
  int status = 0;
  while (getppid() == worker && waitpid(shell, &status, WNOHANG) == 0)
    sigwaitinfo(&signals, nullptr);
  killDescendants();
  _exit(shellStatusOf(status));
}

} // namespace

ShellResult runInShell(const std::string& command, const std::vector<std::string>& arguments,
                       const std::string& input) {
  const std::array<MemoryFile, 3> streams;
  for (std::string_view rest = input; !rest.empty();)
    rest.remove_prefix(checked(write(streams[STDIN_FILENO].descriptor, rest.data(), rest.size())));
  lseek(streams[STDIN_FILENO].descriptor, 0, SEEK_SET);

  const std::string script = arguments.empty() ? command : command + " \"$@\"";
  std::vector<const char*> words{"/bin/sh", "-c", script.c_str(), "sh"};
  for (const std::string& argument : arguments)
    words.push_back(argument.c_str());
  words.push_back(nullptr);

  // If this signal is ignored, as it may be by inheritance, the status is lost.
  std::signal(SIGCHLD, SIG_DFL);
  const pid_t worker = getpid();
  const pid_t keeper = checked(fork());
  if (keeper == 0)
    keep(worker, streams, words);
  // Until the keeper is reaped, no other group can have its number.
  siginfo_t ended{};
  llvm::sys::RetryAfterSignal(-1, waitid, P_PID, keeper, &ended, WEXITED | WNOWAIT);
  kill(-keeper, SIGKILL);
  int status = 0;
  checked(llvm::sys::RetryAfterSignal(-1, waitpid, keeper, &status, 0));
  // The keeper is part of this program, so a signal that kills it is not the command's fault.
  if (WIFSIGNALED(status))
    raise(WTERMSIG(status));
  ShellResult result{shellStatusOf(status), streams[STDOUT_FILENO].contents(),
                     streams[STDERR_FILENO].contents()};
  if (result.status == cannotForkStatus)
    fail(EAGAIN);
  // `ulimit -f` holds for files in memory too, and is not the command's fault.
  if (const rlim_t limit = fileSizeLimit();
      limit < outputLimit && std::max(result.output.size(), result.errors.size()) >= limit)
    fail(EFBIG);
  return result;
}

} // namespace assay
