#include "samples.h"
#include "verifier/solve/bit_solver.h"
#include "verifier/solve/float/lower_float.h"
#include "verifier/solve/z3_solver.h"

#include <gtest/gtest.h>

namespace assay {
namespace {

using samples::ample;

Answer solveWithCadical(Term formula, Deadline deadline) {
  Budget budget{deadline};
  return solveWithBits(formula, budget);
}

class BackEnd : public testing::TestWithParam<Answer (*)(Term, Deadline)> {
protected:
  Answer solve(Term formula) { return GetParam()(formula, ample()); }

  /// That the operation of `term` has another value than `compute` says, on some sample. Operands
  /// are pinned variables, or constants, or narrow variables extended: each has its own circuit.
  Term differsOnSamples(Term term, unsigned count) {
    Term pinned = graph.boolean(true);
    Term differs = graph.boolean(false);
    for (unsigned sample = 0; sample < count; ++sample) {
      llvm::SmallVector<Term, 3> constants;
      llvm::SmallVector<Term, 3> operands;
      for (unsigned index = 0; index < term.operands().size(); ++index) {
        const Term constant = graph.constant(values.operand(term, index));
        const unsigned form = values.below(4);
        const unsigned bits =
            form == 0 ? std::max(1U, constant.value().getActiveBits()) : constant.width();
        const Term variable = zeroExtend(graph.variable("v", bits), constant.width());
        pinned &= eq(variable, constant);
        constants.push_back(constant);
        operands.push_back(form == 1 && index > 0 ? constant : variable);
      }
      differs |= ne(graph.withOperands(term, operands), graph.withOperands(term, constants));
    }
    return pinned & differs;
  }

  Graph graph;
  samples::Values values;
};

TEST_P(BackEnd, IntegerOperationsAgreeWithCompute) {
  for (unsigned width : {1U, 2U, 3U, 8U, 13U, 32U, 65U}) {
    for (Term term : samples::integerOperations(graph, width)) {
      const Term differs = differsOnSamples(term, width < 32 ? 24 : 3);
      EXPECT_EQ(solve(differs).satisfiable, Satisfiable::No)
          << "operation " << static_cast<int>(term.op()) << " at width " << width;
    }
  }
}

TEST_P(BackEnd, FloatOperationsAgreeWithCompute) {
  for (FloatFormat format : samples::allFormats)
    for (Term term : samples::floatOperations(graph, format)) {
      const bool isLarge = term.is(Op::FSqrt) ? term.width() > 32 : term.width() > 64;
      if (!canLowerFloat(term) || (isLarge && term.op() <= Op::FSqrt) || values.below(3) > 0)
        continue;
      EXPECT_EQ(solve(differsOnSamples(term, 1)).satisfiable, Satisfiable::No)
          << "operation " << static_cast<int>(term.op()) << " on " << layoutOf(format).name;
    }
}

TEST_P(BackEnd, FunctionsAreCongruent) {
  const FunctionSymbol f = graph.function("f", 8);
  const Term x = graph.variable("x", 16);
  const Term y = graph.variable("y", 16);
  const Term differ = ne(graph.apply(f, {x}), graph.apply(f, {y}));
  EXPECT_EQ(solve(differ & ule(x, y) & ule(y, x)).satisfiable, Satisfiable::No);
}

TEST_P(BackEnd, ModelsHaveFunctionPoints) {
  const FunctionSymbol memory = graph.function("memory", 8);
  const Term flag = graph.variable("flag", 1);
  Term formula = graph.boolean(true);
  for (unsigned index = 0; index < 40; ++index)
    formula &= eq(graph.apply(memory, {graph.variable("address", 70), flag}),
                  graph.constant(8, index % 10));
  const Answer answer = solve(formula);
  ASSERT_EQ(answer.satisfiable, Satisfiable::Yes);
  EXPECT_TRUE(Evaluator(answer.model).holds(formula));
}

TEST_P(BackEnd, GivesUpAtTheDeadline) {
  const Term x = graph.variable("x", 64);
  const Term y = graph.variable("y", 64);
  const Term hard = ne(udiv(x * y, y), x) & ~umulOverflows(x, y) & ne(y, zeroLike(y));
  EXPECT_FALSE(GetParam()(hard, Deadline::after(std::chrono::milliseconds(20))).isKnown());
}

INSTANTIATE_TEST_SUITE_P(Solvers, BackEnd, testing::Values(solveWithCadical, solveWithZ3));

TEST(BitSolver, GivesUpOnAHugeCircuit) {
  Graph graph;
  const Term x = graph.variable("x", 20'000);
  const Term formula = eq(x * graph.variable("y", x.width()), constantLike(x, 1));
  EXPECT_FALSE(solveWithCadical(formula, Deadline::after(std::chrono::milliseconds(20))).isKnown());
}

TEST(BitSolver, ResumesAfterItsBudget) {
  Graph graph;
  const Term x = graph.variable("x", 5);
  const Term y = graph.variable("y", 5);
  BitSolver solver(ample());
  solver.add(ne(x * (x + y), x * x + x * y));
  Budget small{ample(), 5};
  EXPECT_EQ(solver.solve(small), Satisfiable::Unknown);
  Budget unlimited{ample()};
  EXPECT_EQ(solver.solve(unlimited), Satisfiable::No);
}

TEST(QuantifiedZ3, FollowsTheOrderOfRoles) {
  Graph graph;
  const Term targetRead = graph.variable("t", 4, Role::TargetRead);
  const auto differsFrom = [&](Role role) {
    return solveQuantifiedWithZ3(ne(targetRead, graph.variable("s", 4, role)), ample()).satisfiable;
  };
  EXPECT_EQ(differsFrom(Role::SourceRead), Satisfiable::No);
  EXPECT_EQ(differsFrom(Role::SourceFixed), Satisfiable::Yes);
}

} // namespace
} // namespace assay
