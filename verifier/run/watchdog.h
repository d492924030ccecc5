#pragma once

#include "verifier/run/time_limit.h"

#include <sys/types.h>

#include <chrono>

namespace assay {

/// Tells from outside when a worker will not answer, in the ways that use no processor time.
class Watchdog {
public:
  enum class Finding : std::uint8_t { Nothing, Dead, Stopped, Asleep };

  /// How often look() should be called while an answer is due. More often costs nothing.
  static constexpr std::chrono::milliseconds period{100};

  Finding look(pid_t worker, const Activity& activity);

private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point lastLook_ = Clock::now();
  bool isStopped_ = false;
  unsigned looksStopped_ = 0;
  unsigned looksAsleep_ = 0;
  std::uint64_t stretch_ = 0; ///< The one in which those were counted.
};

} // namespace assay
