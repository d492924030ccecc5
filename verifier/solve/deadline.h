#pragma once

#include <algorithm>
#include <chrono>

namespace assay {

/// The moment at which a search gives up.
class Deadline {
public:
  using Clock = std::chrono::steady_clock;
  using Seconds = std::chrono::duration<double>;

  static Deadline after(Seconds time) {
    return Deadline(Clock::now() + std::chrono::duration_cast<Clock::duration>(time));
  }

  Seconds remaining() const { return std::max<Seconds>(end_ - Clock::now(), Seconds::zero()); }
  bool passed() const { return Clock::now() >= end_; }

  /// An earlier deadline, which leaves the rest of the time for what comes next.
  Deadline share(double fraction) const { return after(remaining() * fraction); }

private:
  explicit Deadline(Clock::time_point end) : end_(end) {}

  Clock::time_point end_;
};

} // namespace assay
