#include "verifier/run/worker.h"

#include "rules/rule.h"
#include "verifier/input/errors.h"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Errno.h>
#include <llvm/Support/ErrorHandling.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstring>
#include <system_error>
#include <utility>

namespace assay {
namespace {

constexpr int outOfMemoryStatus = 86;
/// Limits count processor time. A worker that only waits is ended after this many times as long.
constexpr double waitingFactor = 4;
constexpr double engineWaitingFactor = 40;
constexpr std::chrono::milliseconds batchTime{10};

[[noreturn]] void dieOfMemory() { _exit(outOfMemoryStatus); }

void lowerLimit(int resource, rlim_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(limit.rlim_cur, value);
  setrlimit(resource, &limit);
}

void confine(pid_t parent, unsigned megabytes) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent)
    _exit(EXIT_FAILURE);
  // What a pass prints must not end up in a report.
  dup2(STDERR_FILENO, STDOUT_FILENO);
  lowerLimit(RLIMIT_CORE, 0);
  lowerLimit(RLIMIT_DATA, rlim_t{megabytes} << 20);
  std::set_new_handler(dieOfMemory);
  llvm::install_bad_alloc_error_handler([](void*, const char*, bool) { dieOfMemory(); });
  // TimeLimit needs the alarms' default action, whatever the program inherited.
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  std::signal(SIGALRM, SIG_DFL);
  std::signal(SIGPROF, SIG_DFL);
}

Message answerTo(const std::string& request, const Server& serve) {
  try {
    return {Message::Kind::Data, serve(request)};
  } catch (const InputError& error) {
    return {Message::Kind::BadInput, error.what()};
  } catch (const InvalidOutput& error) {
    return {Message::Kind::Failure, error.what()};
  } catch (const RuleFault& error) {
    return {Message::Kind::Failure, error.what()};
  } catch (const std::exception& error) {
    return {Message::Kind::Failure, fmt::format("failed: {}", error.what())};
  }
}

[[noreturn]] void serveForever(int socket, const Server& serve, size_t& current) noexcept {
  struct Reply {
    int socket;
    std::vector<Message> answers;
  } reply{socket, {}};
  llvm::install_fatal_error_handler(
      [](void* data, const char* reason, bool) {
        auto& [socket, answers] = *static_cast<Reply*>(data);
        answers.push_back(
            {Message::Kind::Failure, fmt::format("stopped with a fatal error: {}", reason)});
        send(socket, answers);
        _exit(EXIT_FAILURE);
      },
      &reply);
  for (std::vector<Message> requests; !(requests = receive(socket)).empty();) {
    const auto end = std::chrono::steady_clock::now() + batchTime;
    for (const Message& request : requests) {
      current = reply.answers.size();
      reply.answers.push_back(answerTo(request.text, serve));
      if (reply.answers.back().kind == Message::Kind::Failure ||
          std::chrono::steady_clock::now() > end)
        break;
    }
    send(socket, std::exchange(reply.answers, {}));
  }
  _exit(EXIT_SUCCESS);
}

std::string causeOfDeath(int status) {
  if (WIFSIGNALED(status))
    return WTERMSIG(status) == SIGALRM || WTERMSIG(status) == SIGPROF
               ? "hit the hard timeout"
               : fmt::format("crashed ({})", strsignal(WTERMSIG(status)));
  return WEXITSTATUS(status) == outOfMemoryStatus
             ? "ran out of memory (see --memory)"
             : fmt::format("exited with status {}", WEXITSTATUS(status));
}

void setAlarm(int clock, double seconds) {
  auto microseconds = static_cast<long>(seconds * 1e6);
  itimerval timer{{}, {microseconds / 1'000'000, microseconds % 1'000'000}};
  setitimer(clock, &timer, nullptr);
}

} // namespace

Worker::Worker(const Server& serve, unsigned megabytes)
    : current_(static_cast<size_t*>(mmap(nullptr, sizeof(size_t), PROT_READ | PROT_WRITE,
                                         MAP_SHARED | MAP_ANONYMOUS, -1, 0))) {
  // If this signal is ignored, as it may be by inheritance, a worker's cause of death is lost.
  std::signal(SIGCHLD, SIG_DFL);
  int ends[2];
  pid_t parent = getpid();
  process_ = current_ != MAP_FAILED && socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 ? fork() : -1;
  if (process_ < 0)
    throw std::system_error(errno, std::generic_category(), "cannot start a worker process");
  if (process_ == 0) {
    close(ends[0]);
    confine(parent, megabytes);
    serveForever(ends[1], serve, *current_);
  }
  close(ends[1]);
  socket_ = ends[0];
}

Worker::~Worker() {
  if (process_ != 0) {
    kill(process_, SIGKILL);
    reap();
  }
  close(socket_);
  munmap(current_, sizeof(size_t));
}

void Worker::ask(std::span<const Message> requests) {
  *current_ = 0;
  send(socket_, requests);
}

Answers Worker::answers() {
  if (std::vector<Message> messages = receive(socket_); !messages.empty())
    return {0, std::move(messages)};
  const int status = reap();
  const bool isAccident =
      WIFSIGNALED(status) &&
      llvm::is_contained({SIGKILL, SIGTERM, SIGINT, SIGHUP, SIGALRM}, WTERMSIG(status));
  return {*current_, {{Message::Kind::Failure, causeOfDeath(status), isAccident}}};
}

int Worker::reap() {
  int status = 0;
  llvm::sys::RetryAfterSignal(-1, waitpid, std::exchange(process_, 0), &status, 0);
  return status;
}

TimeLimit::TimeLimit(double seconds, For code) {
  setAlarm(ITIMER_PROF, seconds);
  setAlarm(ITIMER_REAL, seconds * (code == For::Engine ? engineWaitingFactor : waitingFactor));
}

TimeLimit::~TimeLimit() {
  setAlarm(ITIMER_PROF, 0);
  setAlarm(ITIMER_REAL, 0);
}

} // namespace assay
