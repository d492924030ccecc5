#pragma once

#include <algorithm>
#include <chrono>
#include <ctime>

namespace assay {

/// The moment at which a search gives up. It is counted in this thread's processor time, so that a
/// busy machine gives the same verdicts as an idle one.
class Deadline {
public:
  using Seconds = std::chrono::duration<double>;

  static Deadline after(Seconds time) { return Deadline(now() + time); }

  Seconds remaining() const { return std::max(end_ - now(), Seconds::zero()); }
  bool passed() const { return now() >= end_; }

  /// An earlier deadline, which leaves the rest of the time for what comes next.
  Deadline share(double fraction) const { return after(remaining() * fraction); }

private:
  explicit Deadline(Seconds end) : end_(end) {}

  static Seconds now() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
  }

  Seconds end_;
};

} // namespace assay
