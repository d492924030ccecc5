#include "encoders/term/build.h"
#include "encoders/term/graph.h"
#include "verifier/refine/witness/search.h"

#include <gtest/gtest.h>

namespace assay {
namespace {

TEST(WitnessSearch, AnUndecidedCaseOfAnUndefFlagLeavesTheGoalUndecided) {
  Graph graph;
  const Term choice = graph.variable("choice", 4, Role::SourceRead);
  const Term x = graph.variable("x", 3);
  const Term flag = graph.variable("y.undef", 1);
  const Term y = graph.variable("y", 64);
  // Each value of x takes a round of its own, so the goal is split. No sample finds the one y.
  const Term odd = concat(extract(choice, 0, 3), graph.boolean(true));
  const Term isMatched = eq(odd * odd * odd, concat(x, graph.boolean(true)));
  const Term secret = graph.constant(64, 0x9E3779B97F4A7C15);
  const Goal goal{.excuse = graph.boolean(false),
                  .claim = isMatched & ~(flag & eq(y * y * y, secret * secret * secret)),
                  .undefFlags = {flag}};
  Simplifier simplify;
  ModelFinder finder(simplify, Finder::Run);
  EXPECT_EQ(
      decideGoal(goal, Effort::Full, finder, simplify, Deadline::after(std::chrono::minutes(1)))
          .kind,
      Decision::Kind::Unknown);
}

} // namespace
} // namespace assay
