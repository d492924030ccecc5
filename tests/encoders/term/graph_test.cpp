#include "encoders/term/build.h"
#include "encoders/term/model.h"
#include "encoders/term/traverse.h"

#include <gtest/gtest.h>

namespace assay {
namespace {

TEST(Graph, SharesEqualTermsButNeverVariables) {
  Graph graph;
  const Term x = graph.variable("x", 8);
  EXPECT_EQ(x + constantLike(x, 1), x + constantLike(x, 1));
  EXPECT_NE(x, graph.variable("x", 8));
}

TEST(Graph, FoldsConstantsAndKeepsEverythingElse) {
  Graph graph;
  const Term x = graph.variable("x", 8);
  EXPECT_EQ(graph.constant(8, 200) + graph.constant(8, 100), graph.constant(8, 44));
  EXPECT_EQ(x & allOnesLike(x), x);
  EXPECT_TRUE((x + zeroLike(x)).is(Op::Add));
}

TEST(Substitution, ReplacesAllAtOnce) {
  Graph graph;
  const Term x = graph.variable("x", 8);
  const Term y = graph.variable("y", 8);
  Substitution swap;
  swap.set(x, y);
  swap.set(y, x);
  EXPECT_EQ(swap(udiv(x, y)), udiv(y, x));
}

TEST(Evaluator, HandlesAChainTooDeepForTheStack) {
  Graph graph;
  const Term x = graph.variable("x", 32);
  Term sum = x;
  for (int step = 1; step < 300'000; ++step)
    sum = sum + x;
  Model model;
  model.set(x, llvm::APInt(32, 2));
  EXPECT_EQ(Evaluator(model)(sum), 600'000);
}

TEST(Specializer, TurnsAFunctionIntoItsTable) {
  Graph graph;
  const Term index = graph.variable("index", 4, Role::SourceRead);
  const Term element = graph.apply(graph.function("table", 8), {index});
  Model inputs;
  inputs.setPoint(element, {llvm::APInt(4, 3)}, llvm::APInt(8, 42));
  const Term table = Specializer(inputs, Role::Input)(element);
  ASSERT_FALSE(table.mentions(Role::Input));

  Model choice;
  choice.set(index, llvm::APInt(4, 3));
  EXPECT_EQ(Evaluator(choice)(table), 42);
  choice.set(index, llvm::APInt(4, 2));
  EXPECT_EQ(Evaluator(choice)(table), 0);
}

} // namespace
} // namespace assay
