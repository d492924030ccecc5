#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>

namespace assay {

/// Whose code a worker is running, which says whom to blame if it dies or hangs.
enum class Running : std::uint8_t {
  OwnCode,
  CodeUnderTest,
  Command, ///< Code under test in another process. It can keep the worker waiting, but no more.
};

/// What a worker is doing. This is in memory that the program shares, to outlast the worker.
struct Activity {
  /// For all that no TimeLimit covers, such as sending an answer.
  static constexpr double usualSeconds = 60;

  std::atomic<std::size_t> request = 0; ///< Which of those that were asked together.
  std::atomic<bool> isServing = false;
  std::atomic<Running> running = Running::OwnCode;
  std::atomic<double> seconds = usualSeconds;
  std::atomic<std::uint64_t> stretch = 0; ///< Changes whenever `seconds` start afresh.
};

/// Ends the worker that it is made in, unless it is destroyed within so much processor time. An
/// outer limit rests meanwhile, and then starts afresh. The Watchdog limits time spent waiting.
class TimeLimit {
public:
  TimeLimit(double seconds, Running running);
  TimeLimit(const TimeLimit&) = delete;
  TimeLimit& operator=(const TimeLimit&) = delete;
  ~TimeLimit();

  /// Makes this process one that limits can end. In any other they do nothing.
  static void enforce(Activity& activity);

private:
  double outerSeconds_ = 0;
  Running outerRunning_ = Running::OwnCode;
};

} // namespace assay
