#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace assay {

/// What passes between the program and a worker.
struct Message {
  /// With the last three the job did not finish. The text continues "it ...", as in "ran out of
  /// memory".
  enum class Kind : std::uint8_t {
    Data,
    BadInput, ///< The text is an input error.
    Broken,   ///< The code under test failed.
    Failure,  ///< Our own code did.
    Accident, ///< The cause came from outside, such as a signal, and may not recur.
  };

  Kind kind = Kind::Data;
  std::string text;

  bool isFailure() const { return kind >= Kind::Broken; }
};

// If the socket has a timeout, `onSilence` is called each time that it expires.

/// Writes one or more messages to a socket. If the other end is gone, the next receive() says so.
void send(int socket, std::span<const Message> messages, llvm::function_ref<void()> onSilence = {});

/// Waits for the messages of one send(). Returns none once the other end is gone, or writes
/// something else.
std::vector<Message> receive(int socket, llvm::function_ref<void()> onSilence = {});

} // namespace assay
