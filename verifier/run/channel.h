#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace assay {

/// What passes between the program and a worker.
struct Message {
  enum class Kind : std::uint8_t {
    Data,
    BadInput, ///< The text is an input error.
    Failure,  ///< The job did not finish. The text continues "it ...", as in "ran out of memory".
  };

  Kind kind = Kind::Data;
  std::string text;
  /// The failure came from outside or from a busy machine, and may not recur. This is not sent.
  bool isAccident = false;
};

/// Writes one or more messages to a socket. If the other end is gone, the next receive() says so.
void send(int socket, std::span<const Message> messages);

/// Waits for the messages of one send(). Returns none once the other end is gone.
std::vector<Message> receive(int socket);

} // namespace assay
