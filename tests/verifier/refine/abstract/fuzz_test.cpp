// Small random formulas, on which each technique must agree with trying every assignment.

#include "../../solve/samples.h"
#include "verifier/refine/abstract/abstraction.h"
#include "verifier/refine/abstract/cases.h"
#include "verifier/refine/abstract/merge_rings.h"
#include "verifier/refine/model_finder.h"
#include "verifier/refine/run/run.h"
#include "verifier/solve/leaf_comparisons.h"
#include "verifier/solve/linear_solver.h"
#include "verifier/solve/z3_solver.h"

#include <gtest/gtest.h>

namespace assay {
namespace {

using samples::ample;

class Fuzz : public testing::Test {
protected:
  /// Built from a few earlier terms, so that parts recur, and mostly of ring operations.
  Term randomTerm(unsigned steps) {
    std::vector<Term> pool{x, y, x, y};
    const auto pick = [&](unsigned width) {
      if (values.below(5) == 0)
        return graph.constant(values.integer(width));
      const Term term = pool[pool.size() - 1 - values.below(4)];
      return values.below(2) == 0 ? zeroExtendOrTruncate(term, width)
                                  : signExtendOrTruncate(term, width);
    };
    for (unsigned step = 0; step < steps; ++step) {
      const unsigned width = widths[values.below(6)];
      const Term left = pick(width);
      const Term right = pick(width);
      const unsigned low = values.below(width);
      const std::array results{binary(samples::binaryOps[values.below(18)], left, right),
                               binary(samples::binaryOps[values.below(18)], left, right),
                               binary(samples::binaryOps[3 + values.below(3)], left, right),
                               binary(samples::binaryOps[3 + values.below(8)], left, right),
                               ite(pick(1), left, right),
                               extract(left, low, 1 + values.below(width - low)),
                               concat(left, pick(2)),
                               values.below(2) == 0 ? ~left : popCount(left)};
      pool.push_back(results[values.below(results.size())]);
    }
    return pool.back();
  }

  Term randomFormula() {
    const Term term = randomTerm(5);
    const Term other = randomTerm(3);
    return eq(term, graph.constant(values.integer(term.width()))) &
           eq(other, graph.constant(values.integer(other.width())));
  }

  bool hasModel(Term formula) {
    for (unsigned bits = 0; bits < 256; ++bits) {
      Model model;
      model.set(x, llvm::APInt(5, bits % 32));
      model.set(y, llvm::APInt(3, bits / 32));
      if (Evaluator(model).holds(formula))
        return true;
    }
    return false;
  }

  /// Returns how many formulas `solve` decided.
  template <class Solve> unsigned countRightAnswers(unsigned rounds, Solve solve) {
    unsigned decided = 0;
    for (unsigned round = 0; round < rounds; ++round) {
      const Term formula = randomFormula();
      const Answer answer = solve(formula);
      if (!answer.isKnown())
        continue;
      ++decided;
      EXPECT_TRUE(answer.satisfiable == Satisfiable::Yes ? Evaluator(answer.model).holds(formula)
                                                         : !hasModel(formula))
          << "round " << round;
    }
    return decided;
  }

  Graph graph;
  samples::Values values;
  std::array<unsigned, 6> widths{1, 3, 5, 5, 5, 8};
  Term x = graph.variable("x", 5);
  Term y = graph.variable("y", 3);
};

TEST_F(Fuzz, ModelFinder) {
  Simplifier simplify;
  ModelFinder finder(simplify);
  EXPECT_EQ(countRightAnswers(500, [&](Term formula) { return finder.find(formula, ample()); }),
            500);
}

TEST_F(Fuzz, Abstraction) {
  const auto solve = [](Term formula) {
    Budget budget{ample()};
    return Abstraction(formula, ample()).solve(budget);
  };
  EXPECT_EQ(countRightAnswers(1000, solve), 1000);
}

TEST_F(Fuzz, Integers) {
  const auto solve = [](Term formula) {
    return solveAsIntegersWithZ3(formula, Deadline::after(std::chrono::milliseconds(200)));
  };
  EXPECT_GT(countRightAnswers(200, solve), 50);
}

TEST_F(Fuzz, LinearConstraints) {
  const auto solve = [](Term formula) {
    Budget budget{ample()};
    return LinearSolver(formula).solve(budget);
  };
  EXPECT_GT(countRightAnswers(1500, solve), 900);
}

TEST_F(Fuzz, LinearConstraintsKeepAPlantedModelOfWideWords) {
  x = graph.variable("x", 64);
  y = graph.variable("y", 32);
  widths = {1, 16, 32, 64, 64, 64};
  unsigned found = 0;
  for (unsigned round = 0; round < 2000; ++round) {
    Model planted;
    planted.set(x, values.integer(64));
    planted.set(y, values.integer(32));
    Term formula = graph.boolean(true);
    for (Term term : {randomTerm(6), randomTerm(4), randomTerm(2)})
      formula &= eq(term, graph.constant(Evaluator(planted)(term)));
    Budget budget{ample(), 1000};
    const Satisfiable result = LinearSolver(formula).solve(budget).satisfiable;
    ASSERT_NE(result, Satisfiable::No) << "round " << round;
    found += result == Satisfiable::Yes ? 1 : 0;
  }
  EXPECT_GT(found, 500);
}

TEST_F(Fuzz, MergingPolynomialsKeepsValues) {
  unsigned changed = 0;
  for (unsigned round = 0; round < 2000; ++round) {
    const Term first = randomTerm(6);
    const Term term = concat(first, eq(first, zeroExtendOrTruncate(randomTerm(2), first.width())));
    const Term merged = mergeEqualPolynomials(term);
    if (merged == term)
      continue;
    ++changed;
    ASSERT_FALSE(hasModel(ne(term, merged))) << "round " << round;
  }
  EXPECT_GT(changed, 200);
}

TEST_F(Fuzz, ComparingAtLeavesKeepsValues) {
  const auto randomWord = [&] {
    std::vector<Term> pool{concat(x, y), concat(y, x), signExtend(x, 8)};
    for (unsigned step = 0; step < 4; ++step) {
      const Term last = pool.back();
      const Term other = pool[values.below(pool.size())];
      const std::array words{ite(extract(other, values.below(8), 1), last, other),
                             ite(ult(other, last), graph.constant(values.integer(8)), last),
                             extract(concat(last, other), values.below(9), 8),
                             last ^ signedMinLike(last)};
      pool.push_back(words[values.below(words.size())]);
    }
    return pool.back();
  };
  unsigned changed = 0;
  for (unsigned round = 0; round < 600; ++round) {
    const Term left = randomWord();
    const Term term = binary(std::array{Op::Eq, Op::Ult, Op::Slt}[round % 3], left, randomWord());
    const Term atLeaves = LeafComparisons()(term);
    changed += atLeaves == term ? 0 : 1;
    ASSERT_EQ(searchByRunning(term ^ atLeaves, RunEffort::Exhaustive).satisfiable, Satisfiable::No)
        << "round " << round;
  }
  EXPECT_GT(changed, 500);
}

TEST_F(Fuzz, CasesCoverTheFormula) {
  unsigned split = 0;
  for (unsigned round = 0; round < 300; ++round) {
    const Term formula = randomFormula();
    const std::vector<Term> cases = splitIntoCases(formula);
    if (cases.empty())
      continue;
    ++split;
    ASSERT_FALSE(hasModel(ne(formula, anyOf(graph, cases)))) << "round " << round;
  }
  EXPECT_GT(split, 50);
  for (Term pivot : {x & -x, x & (x + allOnesLike(x)), trailingZeros(x), leadingZeros(x)}) {
    const Term formula = ult(pivot, zeroExtend(y, 5) * x);
    EXPECT_FALSE(hasModel(ne(formula, anyOf(graph, splitIntoCases(formula)))));
  }
}

} // namespace
} // namespace assay
