#include "verifier/run/channel.h"

#include <gtest/gtest.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>

namespace assay {
namespace {

size_t messagesIn(std::array<std::uint64_t, 3> header) {
  int ends[2];
  EXPECT_EQ(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
  EXPECT_EQ(write(ends[0], header.data(), sizeof header), ssize_t{sizeof header});
  close(ends[0]);
  const size_t count = receive(ends[1]).size();
  close(ends[1]);
  return count;
}

TEST(Channel, StrayBytesAreNoMessage) {
  EXPECT_EQ(messagesIn({0, 0, 0}), 1U);
  EXPECT_EQ(messagesIn({99, 0, 0}), 0U);
  EXPECT_EQ(messagesIn({0, UINT64_MAX, 0}), 0U);
}

} // namespace
} // namespace assay
