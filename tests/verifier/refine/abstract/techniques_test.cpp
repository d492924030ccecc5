// Facts at widths at which their circuits are out of a SAT solver's reach.

#include "../../solve/samples.h"
#include "verifier/refine/abstract/abstraction.h"
#include "verifier/refine/abstract/merge_rings.h"
#include "verifier/solve/linear_solver.h"

#include <gtest/gtest.h>

namespace assay {
namespace {

class Techniques : public testing::Test {
protected:
  static bool merges(Term left, Term right) {
    return mergeEqualPolynomials(eq(left, right)).isAllOnes();
  }

  static bool isImpossibleWithoutCircuits(Term formula) {
    Abstraction abstraction(formula, samples::ample());
    Budget budget{samples::ample(), 50'000};
    return abstraction.solve(budget).satisfiable == Satisfiable::No && !abstraction.usedCircuits();
  }

  Term onDoubles(Op op, Term left, Term right) {
    return graph.make(op, 64, {left, right}, FloatParameter{FloatFormat::Double}.packed());
  }

  Graph graph;
  Term x = graph.variable("x", 64);
  Term y = graph.variable("y", 64);
  Term z = graph.variable("z", 64);
};

TEST_F(Techniques, EqualPolynomialsMerge) {
  EXPECT_TRUE(merges(x * (y + z), z * x + x * y));
  EXPECT_TRUE(merges((z * constantLike(z, 3)) * -x, x * (z * constantLike(z, -3))));
  EXPECT_TRUE(merges(udiv((x * y) * z, x), udiv(x * (z * y), x)));
  EXPECT_TRUE(merges(shl(x, z) * y, shl(x * y, z)));
  EXPECT_TRUE(merges(truncate(x * y, 20), truncate(x, 20) * truncate(y, 20)));
  EXPECT_TRUE(merges(x - sdiv(x, y) * y, srem(x, y)));
  EXPECT_TRUE(merges(popCount(~x) + popCount(x), constantLike(x, 64)));
}

TEST_F(Techniques, ExtensionDoesNotDistribute) {
  EXPECT_FALSE(merges(zeroExtend(x + y, 65), zeroExtend(x, 65) + zeroExtend(y, 65)));
}

TEST_F(Techniques, LinearConstraintsSeeOverflowAndNestedQuotients) {
  const auto isImpossible = [](Term formula) {
    Budget budget{samples::ample(), 2000};
    return LinearSolver(formula).solve(budget).satisfiable == Satisfiable::No;
  };
  const auto k = [&](std::uint64_t value) { return constantLike(x, value); };
  EXPECT_TRUE(isImpossible(ule(x, x + y) & ule(x + y, x + y + z) & ult(y + z, y)));
  EXPECT_FALSE(isImpossible(ule(x, x + y) & ult(y + z, y)));
  EXPECT_TRUE(isImpossible(ne(urem(x, k(7)) + urem(udiv(x, k(7)), k(9)) * k(7), urem(x, k(63)))));
  EXPECT_TRUE(isImpossible(eq(truncate(x, 2), graph.constant(2, 1)) & eq(x, y * k(12))));
}

TEST_F(Techniques, CongruenceCommutes) {
  const Term same = ule(x, z) & ule(z, x);
  EXPECT_TRUE(isImpossibleWithoutCircuits(same & ne(x * y, y * z)));
  EXPECT_TRUE(
      isImpossibleWithoutCircuits(same & ne(onDoubles(Op::FMul, x, y), onDoubles(Op::FMul, y, z))));
}

TEST_F(Techniques, DivisionsMeetAcrossSignsAndWidths) {
  const Term nonzero = ne(y, zeroLike(y));
  EXPECT_TRUE(isImpossibleWithoutCircuits(~signBit(x | y) & ne(sdiv(x, y), udiv(x, y))));
  EXPECT_TRUE(isImpossibleWithoutCircuits(
      nonzero & ne(udiv(zeroExtend(x, 80), zeroExtend(y, 80)), zeroExtend(udiv(x, y), 80))));
}

TEST_F(Techniques, ARemainderWithoutACircuitIsRefinedByValue) {
  const auto number = [&](double value) {
    return graph.constant(llvm::APInt::doubleToBits(value));
  };
  const Term formula =
      eq(x, number(7)) & eq(y, number(4)) & ne(onDoubles(Op::FRem, x, y), number(3));
  EXPECT_TRUE(isImpossibleWithoutCircuits(formula));
}

} // namespace
} // namespace assay
