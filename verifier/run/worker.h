#pragma once

#include "verifier/run/channel.h"

#include <sys/types.h>

#include <functional>

namespace assay {

/// Answers one request, inside a worker. It may keep state between requests, throw, or crash.
using Server = std::function<std::string(const std::string& request)>;

/// A forked process that serves requests one at a time, under a memory cap. It dies with this
/// object, or with the program.
class Worker {
public:
  Worker(const Server& serve, unsigned megabytes);
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker();

  void ask(const std::string& request) const;
  /// Waits for the answer, or for the cause of death. After a Failure the worker is of no more use.
  Message answer();

  /// Becomes readable when answer() has something to say.
  int socket() const { return socket_; }

private:
  int reap();

  pid_t process_ = 0;
  int socket_ = -1;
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
