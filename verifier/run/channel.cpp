#include "verifier/run/channel.h"

#include <llvm/Support/Errno.h>
#include <sys/socket.h>

#include <array>
#include <span>

namespace assay {
namespace {

/// A message's kind and length.
using Header = std::array<std::uint64_t, 2>;

/// Repeats a send or receive until all the bytes have passed.
template <typename Byte> bool transfer(auto call, int socket, std::span<Byte> bytes) {
  while (!bytes.empty()) {
    ssize_t count =
        llvm::sys::RetryAfterSignal(-1, call, socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (count <= 0)
      return false;
    bytes = bytes.subspan(count);
  }
  return true;
}

} // namespace

void send(int socket, const Message& message) {
  Header header{static_cast<std::uint64_t>(message.kind), message.text.size()};
  std::string frame(reinterpret_cast<const char*>(&header), sizeof header);
  frame += message.text;
  transfer<char>(::send, socket, frame);
}

std::optional<Message> receive(int socket) {
  Header header;
  if (!transfer<std::byte>(::recv, socket, std::as_writable_bytes(std::span(header))))
    return std::nullopt;
  Message message{static_cast<Message::Kind>(header[0]), std::string(header[1], '\0')};
  if (!transfer<char>(::recv, socket, message.text))
    return std::nullopt;
  return message;
}

} // namespace assay
