#include "encoders/term/build.h"
#include "verifier/refine/abstract/tables.h"
#include "verifier/refine/model_finder.h"

#include <gtest/gtest.h>

#include <numeric>

namespace assay {
namespace {

class Tables : public testing::Test {
protected:
  /// Looks up a table of `count` numbers that go up from `first`.
  Term counting(std::uint64_t first, std::size_t count, Term index) {
    std::vector<std::uint64_t> values(count);
    std::iota(values.begin(), values.end(), first);
    return graph.apply(graph.table(32, std::move(values)), zeroExtendOrTruncate(index, 64));
  }
  Finding find(Term formula) {
    return ModelFinder(simplify).find(formula, Deadline::after(std::chrono::minutes(1)));
  }
  Term k(std::uint64_t value) { return graph.constant(32, value); }

  Graph graph;
  Simplifier simplify;
  Term wide = graph.variable("wide", 64);
};

TEST_F(Tables, ExpandingKeepsEveryValue) {
  const Term lookup = counting(7, 5, wide);
  EXPECT_EQ(lookup, counting(7, 5, wide));
  for (std::uint64_t index = 0; index < 10; ++index) {
    const Term expected = k(7 + std::min<std::uint64_t>(index, 4));
    Model model;
    model.set(wide, llvm::APInt(64, index));
    EXPECT_EQ(counting(7, 5, graph.constant(64, index)), expected);
    EXPECT_EQ(Evaluator(model)(lookup), expected.value());
    EXPECT_EQ(Evaluator(model)(expandTables(lookup)), expected.value());
  }
}

TEST_F(Tables, RunningReachesEveryEntry) {
  const Term index = graph.variable("index", 18);
  const Term lookup = counting(0, 1 << 18, index);
  EXPECT_EQ(find(ne(lookup + k(1), counting(1, 1 << 18, index))).satisfiable, Satisfiable::No);
  EXPECT_EQ(find(eq(lookup * k(3), k(600'003))).model[index], 200'001);
}

TEST_F(Tables, SolvingSeesTheValues) {
  EXPECT_EQ(find(ult(counting(7, 100, wide), k(7))).satisfiable, Satisfiable::No);
  EXPECT_EQ(find(eq(counting(7, 3000, wide) * k(3), k(6021))).model[wide], 2000);
}

} // namespace
} // namespace assay
