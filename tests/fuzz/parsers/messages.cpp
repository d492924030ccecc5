#include "parsers/parser.h"
#include "verifier/run/channel.h"

#include <llvm/ADT/StringExtras.h>
#include <sys/socket.h>
#include <unistd.h>

namespace assay::fuzz {
namespace {

/// Calls `write` with one end of a socket, closes that, and calls `read` with the other.
auto throughSocket(auto write, auto read) {
  int ends[2];
  require(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0, "a socket can be made");
  write(ends[0]);
  close(ends[0]);
  auto result = read(ends[1]);
  close(ends[1]);
  return result;
}

std::string framesOf(std::span<const Message> messages) {
  return throughSocket([&](int socket) { send(socket, messages); },
                       [](int socket) {
                         std::string bytes(1 << 16, '\0');
                         bytes.resize(recv(socket, bytes.data(), bytes.size(), MSG_WAITALL));
                         return bytes;
                       });
}

std::vector<Message> messagesIn(llvm::StringRef bytes) {
  return throughSocket([&](int socket) { std::ignore = write(socket, bytes.data(), bytes.size()); },
                       [](int socket) { return receive(socket); });
}

} // namespace

bool feedMessages(const std::string& input) {
  const auto [first, second] = llvm::StringRef(input).split('\n');
  const std::vector<Message> sent{{Message::Kind::Data, first.str()},
                                  {Message::Kind::Failure, second.str()}};
  const std::string frames = framesOf(sent);
  const auto contents = [](const Message& message) { return std::tie(message.kind, message.text); };
  require(std::ranges::equal(messagesIn(frames), sent, {}, contents, contents),
          "messages read back");
  require(messagesIn(frames.substr(0, first.size() * 7 % frames.size())).empty(),
          "what a dying worker left unfinished is no message");
  // A pass under test may write to any descriptor of its worker.
  for (const Message& message : messagesIn(input))
    require(message.kind <= Message::Kind::Accident, "a message has a kind");
  return true;
}

} // namespace assay::fuzz
