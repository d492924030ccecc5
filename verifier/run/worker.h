#pragma once

#include "verifier/run/serve.h"
#include "verifier/run/watchdog.h"

#include <memory>

namespace assay {

/// Answers to a run of the requests that were asked together. The others must be asked again.
struct Answers {
  size_t first = 0;
  /// Only the last can be a failure. There are none if the worker was lost between requests.
  std::vector<Message> messages;

  /// Whether the worker is of no more use.
  bool areLast() const { return messages.empty() || messages.back().isFailure(); }
};

/// A forked process that serves requests one at a time, under a memory cap. It dies with this
/// object, or with the program.
class Worker {
public:
  /// Throws std::system_error.
  Worker(const Server& serve, unsigned megabytes);
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker();

  /// Several requests save waking each process for each. The worker drops those that it has not
  /// begun after a few milliseconds, so that no slow one keeps them from other workers for long.
  void ask(std::span<const Message> requests);
  /// Waits for answers, or for the cause of death.
  Answers answers();

  /// Becomes readable when answers() has something to say, given that watch() is called.
  int socket() const { return socket_; }
  /// Ends the worker if it hangs. Call it in each Watchdog::period until the socket is readable.
  void watch();

private:
  struct Unmap {
    void operator()(Activity* activity) const;
  };

  int reap();
  Message causeOfDeath(int status) const;

  std::unique_ptr<Activity, Unmap> activity_;
  pid_t process_ = 0;
  int socket_ = -1;
  bool hasAnswered_ = false;
  Watchdog watchdog_;
  Watchdog::Finding finding_ = Watchdog::Finding::Nothing;
};

} // namespace assay
