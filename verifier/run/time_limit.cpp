#include "verifier/run/time_limit.h"

#include <sys/time.h>

#include <csignal>

namespace assay {
namespace {

/// A process has one, as it has one timer.
Activity* ownActivity = nullptr; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

void restart(double seconds, Running running) {
  ownActivity->running = running;
  ownActivity->seconds = seconds;
  ++ownActivity->stretch;
  const auto microseconds = static_cast<long>(seconds * 1e6);
  const itimerval timer{{}, {microseconds / 1'000'000, microseconds % 1'000'000}};
  setitimer(ITIMER_PROF, &timer, nullptr);
}

} // namespace

void TimeLimit::enforce(Activity& activity) {
  ownActivity = &activity;
  std::signal(SIGPROF, SIG_DFL);
}

TimeLimit::TimeLimit(double seconds, Running running) {
  if (ownActivity == nullptr)
    return;
  outerSeconds_ = ownActivity->seconds;
  outerRunning_ = ownActivity->running;
  restart(seconds, running);
}

TimeLimit::~TimeLimit() {
  if (ownActivity != nullptr)
    restart(outerSeconds_, outerRunning_);
}

} // namespace assay
