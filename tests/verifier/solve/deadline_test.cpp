#include "encoders/term/graph.h"
#include "verifier/solve/deadline.h"
#include "verifier/solve/work.h"

#include <gtest/gtest.h>

namespace assay {
namespace {

using Seconds = Deadline::Seconds;

constexpr Seconds timeout{1000};

void spend(const Deadline& deadline, Seconds time) {
  deadline.charge(Work::Encoding, static_cast<std::uint64_t>(time / priceOf(Work::Encoding)));
}

TEST(Deadline, WorkEndsASmallShareAndNoLargeOne) {
  const Deadline whole = Deadline::after(timeout);
  const Deadline large = whole.share(0.5);
  const Deadline small = large.share(0.2);
  spend(whole, Seconds(99));
  EXPECT_FALSE(small.passed());
  spend(large, Seconds(2));
  EXPECT_TRUE(small.passed());
  spend(whole, 2 * timeout);
  EXPECT_FALSE(large.passed());
  EXPECT_FALSE(whole.share(0.01).passed());
}

TEST(Deadline, WhatComesOfACountedShareIsCounted) {
  const Deadline small = Deadline::after(timeout).share(0.1);
  const Deadline half = small.share(0.5);
  const Deadline inner = small.within(timeout);
  const Deadline longer = small.extendedBy(Seconds(10));
  spend(small, Seconds(51));
  EXPECT_TRUE(half.passed());
  EXPECT_FALSE(inner.passed());
  spend(small, Seconds(51));
  EXPECT_TRUE(inner.passed());
  EXPECT_FALSE(longer.passed());
  EXPECT_FALSE(small.atLeast(Seconds(1)).passed());
}

TEST(Deadline, TheClockLeavesEveryShareAQuarterOfTheTimeout) {
  const Deadline tiny = Deadline::after(timeout).share(0.5).share(0.001).share(0.1);
  EXPECT_NEAR(tiny.timeLeft() / timeout, 0.25, 0.01);
}

TEST(Deadline, ATermIsChargedForOnce) {
  const Deadline deadline = Deadline::after(timeout);
  Graph graph;
  graph.variable("old", 8);
  deadline.watch(graph);
  graph.variable("new", 8);
  deadline.chargeNewTerms(graph);
  deadline.share(0.5).chargeNewTerms(graph);
  EXPECT_NEAR((timeout - deadline.workLeft()) / priceOf(Work::Term), 1, 0.01);
}

} // namespace
} // namespace assay
