#include "encoders/term/build.h"
#include "encoders/term/graph.h"
#include "encoders/term/model.h"
#include "verifier/refine/conditions/condition_merger.h"

#include <gtest/gtest.h>

#include <random>

namespace assay {
namespace {

struct ConditionMergerTest : testing::Test {
  Graph graph;
  Simplifier simplify;
  ConditionMerger merge{simplify};
  Term a = graph.variable("a", 1);
  Term b = graph.variable("b", 1);
  Term x = graph.variable("x", 2);
  Term y = graph.variable("y", 2);
};

TEST_F(ConditionMergerTest, JoinsInAnyOrderAreOneTerm) {
  const Term first = merge(simplify(ite(a, ite(b, x, y), y) + x));
  EXPECT_EQ(first, merge(simplify(ite(~a | ~b, y, x) + x)));
  EXPECT_NE(first, merge(simplify(ite(a | b, x, y) + x)));
}

TEST_F(ConditionMergerTest, CasesExcludeEachOther) {
  EXPECT_TRUE(merge(eq(x, constantLike(x, 1)) & eq(x, constantLike(x, 2))).isZero());
  EXPECT_FALSE(merge(eq(x, constantLike(x, 1)) & eq(y, constantLike(x, 2))).isZero());
}

TEST_F(ConditionMergerTest, RulesOutOnlyWhatIsImplied) {
  const Term isLess = ult(x, y);
  merge.ruleOut(merge(a & isLess));
  EXPECT_TRUE(merge.isRuledOut(merge(a & b & isLess)));
  EXPECT_FALSE(merge.isRuledOut(merge((a | b) & isLess)));
}

TEST_F(ConditionMergerTest, KeepsTheValueOfRandomTerms) {
  std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the test is repeatable.
  std::vector bits{a, b};
  std::vector words{x, y, constantLike(x, 1)};
  const auto any = [&](const std::vector<Term>& terms) { return terms[random() % terms.size()]; };
  for (unsigned round = 0; round < 100; ++round) {
    const Term bit = any(bits);
    bits.insert(bits.end(), {bit & ~any(bits), bit | any(bits), bit ^ any(bits),
                             eq(any(words), constantLike(x, random() % 4))});
    words.insert(words.end(), {ite(any(bits), any(words), any(words)), any(words) + any(words),
                               zeroExtend(any(bits), 2), signExtend(any(bits), 2)});
  }
  for (unsigned inputs = 0; inputs < 64; ++inputs) {
    Model model;
    model.set(a, llvm::APInt(1, inputs & 1));
    model.set(b, llvm::APInt(1, inputs >> 1 & 1));
    model.set(x, llvm::APInt(2, inputs >> 2 & 3));
    model.set(y, llvm::APInt(2, inputs >> 4));
    Evaluator evaluate(model);
    for (Term term : llvm::concat<Term>(bits, words))
      ASSERT_TRUE(evaluate.holds(eq(term, merge(term))));
  }
}

} // namespace
} // namespace assay
