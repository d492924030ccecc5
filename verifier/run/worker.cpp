#include "verifier/run/worker.h"

#include "verifier/run/stack.h"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Errno.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <system_error>
#include <utility>

namespace assay {
namespace {

using Finding = Watchdog::Finding;
using Kind = Message::Kind;

constexpr const char* timedOut = "hit the hard timeout";

[[noreturn]] void failToStart(int error) {
  throw std::system_error(error, std::generic_category(), "cannot start a worker process");
}

Activity* mapActivity() {
  void* page =
      mmap(nullptr, sizeof(Activity), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (page == MAP_FAILED)
    failToStart(errno);
  return new (page) Activity;
}

bool isCrash(int signal) {
  return llvm::is_contained({SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGSYS, SIGTRAP}, signal);
}

} // namespace

void Worker::Unmap::operator()(Activity* activity) const { munmap(activity, sizeof(Activity)); }

Worker::Worker(const Server& serve, unsigned megabytes) : activity_(mapActivity()) {
  // If this signal is ignored, as it may be by inheritance, a worker's cause of death is lost.
  std::signal(SIGCHLD, SIG_DFL);
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
    failToStart(errno);
  const pid_t parent = getpid();
  process_ = fork();
  const int error = errno;
  if (process_ == 0) {
    close(ends[0]);
    confine(parent, megabytes);
    serveForever(ends[1], serve, *activity_);
  }
  close(ends[1]);
  socket_ = ends[0];
  if (process_ < 0) {
    close(socket_);
    failToStart(error);
  }
  // A worker can hang halfway through a message.
  const timeval patience{0, std::chrono::microseconds(Watchdog::period).count()};
  for (int option : {SO_RCVTIMEO, SO_SNDTIMEO})
    setsockopt(socket_, SOL_SOCKET, option, &patience, sizeof patience);
}

Worker::~Worker() {
  if (process_ != 0)
    reap();
  close(socket_);
}

void Worker::ask(std::span<const Message> requests) {
  activity_->request = 0;
  send(socket_, requests, [this] { watch(); });
}

Answers Worker::answers() {
  if (std::vector<Message> messages = receive(socket_, [this] { watch(); }); !messages.empty()) {
    hasAnswered_ = true;
    return {0, std::move(messages)};
  }
  const int status = reap();
  // A new worker's death does count, or else workers that cannot start would be replaced for ever.
  if (hasAnswered_ && !activity_->isServing)
    return {};
  return {activity_->request, {causeOfDeath(status)}};
}

void Worker::watch() {
  if (finding_ != Finding::Nothing)
    return;
  finding_ = watchdog_.look(process_, *activity_);
  if (finding_ == Finding::Nothing)
    return;
  kill(process_, SIGKILL);
  // A process that a pass has forked may hold the other end open.
  shutdown(socket_, SHUT_RDWR);
}

/// A process that is already exiting keeps its own status.
int Worker::reap() {
  kill(process_, SIGKILL);
  int status = 0;
  llvm::sys::RetryAfterSignal(-1, waitpid, std::exchange(process_, 0), &status, 0);
  return status;
}

Message Worker::causeOfDeath(int status) const {
  if (finding_ == Finding::Stopped)
    return {Kind::Accident, "was stopped by a signal, and not continued"};
  if (finding_ == Finding::Asleep)
    return activity_->running == Running::OwnCode
               ? Message{Kind::Accident, fmt::format("{} while it waited", timedOut)}
               : Message{Kind::Broken, timedOut};
  const Kind blame = blameFor(*activity_);
  if (WIFEXITED(status) && WEXITSTATUS(status) == stackOverflowStatus)
    return {blame, "crashed (stack overflow, as from very deep nesting)"};
  if (WIFEXITED(status))
    return {blame, WEXITSTATUS(status) == outOfMemoryStatus
                       ? "ran out of memory (see --memory)"
                       : fmt::format("exited with status {}", WEXITSTATUS(status))};
  const int signal = WTERMSIG(status);
  if (signal == SIGPROF)
    return {blame, timedOut};
  if (isCrash(signal))
    return {blame, fmt::format("crashed ({})", strsignal(signal))};
  return {Kind::Accident, fmt::format("was killed by signal {} ({})", signal, strsignal(signal))};
}

} // namespace assay
