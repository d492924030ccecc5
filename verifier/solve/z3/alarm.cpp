#include "verifier/solve/z3/alarm.h"

#include <pthread.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>

namespace assay {
namespace {

using Seconds = Deadline::Seconds;

/// Z3 forgets an interruption that comes before it has begun, so there may have to be several.
constexpr Seconds shortestWait{0.002};
constexpr Seconds longestWait{60};

Seconds timeOn(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

} // namespace

Alarm::Alarm(z3::context& context, Deadline deadline) {
  clockid_t solver{};
  pthread_getcpuclockid(pthread_self(), &solver);
  const Seconds end = timeOn(solver) + deadline.timeLeft();
  thread_ = std::jthread([&context, solver, end](const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any stopped;
    while (!stop.stop_requested()) {
      const Seconds left = end - timeOn(solver);
      if (left <= Seconds::zero())
        context.interrupt();
      stopped.wait_for(lock, stop, std::clamp(left, shortestWait, longestWait),
                       [] { return false; });
    }
  });
}

} // namespace assay
