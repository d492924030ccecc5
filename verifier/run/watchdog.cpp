// An alarm in the worker would be simpler, but it cannot end a stopped process, and it rings when
// the machine is busy or the user comes back from Ctrl-Z. So the program counts the looks at which
// it finds the worker asleep or stopped: waiting for a processor is neither, and a program that is
// itself suspended does not look.

#include "verifier/run/watchdog.h"

#include "verifier/input/passes/process_status.h"

#include <sys/wait.h>

#include <utility>

namespace assay {
namespace {

/// A worker may sleep for this many times its limit, since a command may have to share a processor.
constexpr double waitingFactor = 4;
constexpr std::chrono::seconds longestStop{1};

/// The code of what has happened to a child, or 0.
int eventOf(pid_t child, int options) {
  siginfo_t event{};
  waitid(P_PID, child, &event, options | WNOHANG);
  return event.si_code;
}

} // namespace

Watchdog::Finding Watchdog::look(pid_t worker, const Activity& activity) {
  const Clock::time_point now = Clock::now();
  if (now - lastLook_ < period)
    return Finding::Nothing;
  lastLook_ = now;

  if (eventOf(worker, WEXITED | WNOWAIT) != 0)
    return Finding::Dead;
  if (const int event = eventOf(worker, WSTOPPED | WCONTINUED)) {
    isStopped_ = event == CLD_STOPPED;
    looksStopped_ = 0;
  }
  if (isStopped_)
    return ++looksStopped_ * period > longestStop ? Finding::Stopped : Finding::Nothing;

  if (const std::uint64_t stretch = activity.stretch; std::exchange(stretch_, stretch) != stretch)
    looksAsleep_ = 0;
  looksAsleep_ += !statusOfProcess(worker).isRunnable;
  const std::chrono::duration<double> allowed(activity.seconds * waitingFactor);
  return looksAsleep_ * period > allowed ? Finding::Asleep : Finding::Nothing;
}

} // namespace assay
