#include "verifier/run/channel.h"

#include <llvm/Support/Errno.h>
#include <sys/socket.h>

#include <algorithm>
#include <cerrno>

namespace assay {
namespace {

constexpr size_t firstPart = 1 << 16;

struct Header {
  std::uint64_t kind;
  std::uint64_t length;
  std::uint64_t messagesAfter;
};

/// Repeats a send or receive until all the bytes have passed.
template <typename Byte>
bool transfer(auto call, int socket, std::span<Byte> bytes, llvm::function_ref<void()> onSilence) {
  while (!bytes.empty()) {
    const ssize_t count =
        llvm::sys::RetryAfterSignal(-1, call, socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (count > 0)
      bytes = bytes.subspan(count);
    else if (count < 0 && errno == EAGAIN && onSilence)
      onSilence();
    else
      return false;
  }
  return true;
}

} // namespace

void send(int socket, std::span<const Message> messages, llvm::function_ref<void()> onSilence) {
  std::string frames;
  std::uint64_t left = messages.size();
  for (const Message& message : messages) {
    const Header header{static_cast<std::uint64_t>(message.kind), message.text.size(), --left};
    frames.append(reinterpret_cast<const char*>(&header), sizeof header).append(message.text);
  }
  transfer<char>(::send, socket, frames, onSilence);
}

std::vector<Message> receive(int socket, llvm::function_ref<void()> onSilence) {
  std::vector<Message> messages;
  Header header{};
  do {
    if (!transfer<std::byte>(::recv, socket, std::as_writable_bytes(std::span(&header, 1)),
                             onSilence))
      return {};
    // A pass under test may have written to the socket, so a length counts only as the bytes come.
    if (header.kind > static_cast<std::uint64_t>(Message::Kind::Accident))
      return {};
    messages.push_back({static_cast<Message::Kind>(header.kind), ""});
    for (std::string& text = messages.back().text; text.size() < header.length;) {
      const size_t known = text.size();
      text.resize(std::min<std::uint64_t>(header.length, 2 * known + firstPart));
      if (!transfer<char>(::recv, socket, std::span(text).subspan(known), onSilence))
        return {};
    }
  } while (header.messagesAfter > 0);
  return messages;
}

} // namespace assay
