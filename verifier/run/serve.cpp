#include "verifier/run/serve.h"

#include "rules/rule.h"
#include "verifier/input/errors.h"
#include "verifier/run/stack.h"

#include <fmt/format.h>
#include <llvm/Support/ErrorHandling.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <utility>

namespace assay {
namespace {

using Kind = Message::Kind;

constexpr std::chrono::milliseconds batchTime{10};

[[noreturn]] void dieOfMemory() { _exit(outOfMemoryStatus); }

void lowerLimit(int resource, rlim_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(limit.rlim_cur, value);
  setrlimit(resource, &limit);
}

Message answerTo(const std::string& request, const Server& serve) {
  const TimeLimit limit(Activity::usualSeconds, Running::OwnCode);
  try {
    return {Kind::Data, serve(request)};
  } catch (const InputError& error) {
    return {Kind::BadInput, error.what()};
  } catch (const InvalidOutput& error) {
    return {Kind::Broken, error.what()};
  } catch (const RuleFault& error) {
    return {Kind::Broken, error.what()};
  } catch (const std::bad_alloc&) {
    dieOfMemory();
  } catch (const std::exception& error) {
    return {Kind::Failure, fmt::format("failed: {}", error.what())};
  }
}

} // namespace

Kind blameFor(const Activity& activity) {
  return activity.running == Running::CodeUnderTest ? Kind::Broken : Kind::Failure;
}

void confine(pid_t parent, unsigned megabytes) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent)
    _exit(EXIT_FAILURE);
  // What a pass prints must not end up in a report.
  dup2(STDERR_FILENO, STDOUT_FILENO);
  lowerLimit(RLIMIT_CORE, 0);
  lowerLimit(RLIMIT_DATA, rlim_t{megabytes} << 20);
  guardStack();
  std::set_new_handler(dieOfMemory);
  llvm::install_bad_alloc_error_handler([](void*, const char*, bool) { dieOfMemory(); });
  // The program may have blocked signals, or inherited them blocked.
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
}

void serveForever(int socket, const Server& serve, Activity& activity) noexcept {
  TimeLimit::enforce(activity);
  struct Reply {
    int socket;
    const Activity& activity;
    std::vector<Message> answers;
  } reply{socket, activity, {}};
  llvm::install_fatal_error_handler(
      [](void* data, const char* reason, bool) {
        auto& [socket, activity, answers] = *static_cast<Reply*>(data);
        answers.push_back(
            {blameFor(activity), fmt::format("stopped with a fatal error: {}", reason)});
        send(socket, answers);
        _exit(EXIT_FAILURE);
      },
      &reply);
  for (std::vector<Message> requests; !(requests = receive(socket)).empty();) {
    const auto end = std::chrono::steady_clock::now() + batchTime;
    activity.isServing = true;
    for (const Message& request : requests) {
      activity.request = reply.answers.size();
      reply.answers.push_back(answerTo(request.text, serve));
      if (reply.answers.back().isFailure() || std::chrono::steady_clock::now() > end)
        break;
    }
    activity.isServing = false;
    send(socket, std::exchange(reply.answers, {}));
  }
  _exit(EXIT_SUCCESS);
}

} // namespace assay
