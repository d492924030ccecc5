#include "encoders/term/build.h"
#include "encoders/term/float_format.h"
#include "verifier/refine/run/run.h"

#include <gtest/gtest.h>

namespace assay {
namespace {

class Running : public testing::Test {
protected:
  static Satisfiable search(Term formula) {
    const Answer answer = searchByRunning(formula, RunEffort::Thorough);
    if (answer.satisfiable == Satisfiable::Yes)
      EXPECT_TRUE(Evaluator(answer.model).holds(formula));
    return answer.satisfiable;
  }
  Term k(std::uint64_t value) { return graph.constant(32, value); }

  Graph graph;
  Term x = graph.variable("x", 32);
  Term y = graph.variable("y", 32);
};

TEST_F(Running, DecidesConstantsAndBareVariables) {
  EXPECT_EQ(search(graph.boolean(true)), Satisfiable::Yes);
  EXPECT_EQ(search(graph.boolean(false)), Satisfiable::No);
  EXPECT_EQ(search(graph.variable("c", 1)), Satisfiable::Yes);
}

TEST_F(Running, EnumerationReachesEveryAssignment) {
  const Term bits = concat(graph.variable("a", 4), extract(graph.variable("b", 130), 61, 5));
  for (unsigned value = 0; value < 512; ++value)
    ASSERT_EQ(search(eq(bits, constantLike(bits, value))), Satisfiable::Yes) << value;
}

TEST_F(Running, EnumeratesOnlyTheBitsThatAreRead) {
  const Term a = extract(x, 9, 8);
  const Term b = truncate(y & k(0x55), 8);
  EXPECT_EQ(search(ne(a + b, (a | b) + (a & b))), Satisfiable::No);
}

TEST_F(Running, SamplingNeverSaysNo) {
  EXPECT_EQ(search(ne(x + y, (x | y) + (x & y))), Satisfiable::Unknown);
  const Term applied = graph.apply(graph.function("f", 1), {graph.variable("c", 1)});
  EXPECT_EQ(search(applied & ~applied), Satisfiable::Unknown);
}

TEST_F(Running, FindsEdgesConstantsAndCopies) {
  EXPECT_EQ(search(eq(x, -x) & ne(x, k(0))), Satisfiable::Yes);
  EXPECT_EQ(search(ult(k(123456788), x) & ult(x, k(123456790))), Satisfiable::Yes);
  EXPECT_EQ(search(eq(x, y) & eq(popCount(x), k(15))), Satisfiable::Yes);
}

TEST_F(Running, FindsSmallWholeFloats) {
  const Term square =
      graph.make(Op::FMul, 32, {x, x}, FloatParameter{FloatFormat::Single}.packed());
  EXPECT_EQ(search(eq(square, k(std::bit_cast<std::uint32_t>(9.0F)))), Satisfiable::Yes);
}

TEST_F(Running, FindsOneFlagSetAmongMany) {
  Term formula = graph.variable("set", 1);
  for (unsigned flag = 0; flag < 60; ++flag)
    formula &= ~graph.variable("clear", 1);
  EXPECT_EQ(search(formula), Satisfiable::Yes);
}

TEST_F(Running, GivesTheModelTheFunctionsPoints) {
  const FunctionSymbol function = graph.function("f", 32);
  EXPECT_EQ(search(ult(graph.apply(function, {x}), graph.apply(function, {x + y}))),
            Satisfiable::Yes);
}

TEST_F(Running, IsDeterministic) {
  const Term formula = eq(popCount(x * y), k(17));
  const Answer first = searchByRunning(formula, RunEffort::Quick);
  ASSERT_EQ(first.satisfiable, Satisfiable::Yes);
  EXPECT_TRUE(first.model[x] == searchByRunning(formula, RunEffort::Quick).model[x]);
}

} // namespace
} // namespace assay
