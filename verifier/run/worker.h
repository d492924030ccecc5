#pragma once

#include "verifier/run/channel.h"

#include <sys/types.h>

#include <functional>

namespace assay {

/// Answers one request, inside a worker. It may keep state between requests, throw, or crash.
using Server = std::function<std::string(const std::string& request)>;

/// Answers to a run of the requests that were asked together. The others must be asked again.
struct Answers {
  size_t first = 0;
  std::vector<Message> messages;
};

/// A forked process that serves requests one at a time, under a memory cap. It dies with this
/// object, or with the program.
class Worker {
public:
  Worker(const Server& serve, unsigned megabytes);
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker();

  /// Several requests save waking each process for each. The worker drops those that it has not
  /// begun after a few milliseconds, so that no slow one keeps them from other workers for long.
  void ask(std::span<const Message> requests);
  /// Waits for at least one answer, which may be the cause of death. Only the last can be a
  /// Failure, and then the worker is of no more use.
  Answers answers();

  /// Becomes readable when answers() has something to say.
  int socket() const { return socket_; }

private:
  int reap();

  pid_t process_ = 0;
  int socket_ = -1;
  size_t* current_; ///< In shared memory, to outlast the worker: which request it is serving.
};

/// Ends the worker that it is made in, unless it is destroyed in time.
class TimeLimit {
public:
  /// Code under test may sleep for ever. The engine does not, so if it waits, the machine is busy.
  enum class For : std::uint8_t { CodeUnderTest, Engine };

  explicit TimeLimit(double seconds, For code = For::CodeUnderTest);
  TimeLimit(const TimeLimit&) = delete;
  TimeLimit& operator=(const TimeLimit&) = delete;
  ~TimeLimit();
};

} // namespace assay
