#include "encoders/term/build.h"
#include "encoders/term/float_format.h"
#include "encoders/term/simplifier.h"

#include <gtest/gtest.h>

namespace assay {
namespace {

class SimplifierTest : public testing::Test {
protected:
  Term k(int value) { return graph.constant(32, value); }
  void expectSame(Term left, Term right) { EXPECT_EQ(simplify(left).id(), simplify(right).id()); }

  std::vector<Term> variables(unsigned count, unsigned width) {
    std::vector<Term> terms(count);
    for (Term& term : terms)
      term = graph.variable("v", width);
    return terms;
  }

  Graph graph;
  Simplifier simplify;
  Term x = graph.variable("x", 32);
  Term y = graph.variable("y", 32);
  Term c = graph.variable("c", 1);
};

TEST_F(SimplifierTest, ClosesAGoalWithASubsetOfThePoisonReasons) {
  const std::vector<Term> flags = variables(40, 1);
  Term targetPoison = graph.boolean(false);
  for (int index = 39; index >= 0; index -= 3)
    targetPoison |= flags[index];
  const Term sourcePoison = anyOf(graph, flags);
  EXPECT_TRUE(simplify(c | sourcePoison | (~targetPoison & eq(x + y, y + x))).isAllOnes());
  EXPECT_FALSE(simplify(c | targetPoison | (~sourcePoison & eq(x + y, y + x))).isConstant());
}

TEST_F(SimplifierTest, CutsJoinedLanesApartAgain) {
  const std::vector<Term> lanes = variables(64, 8);
  Term ascending = lanes.front();
  Term descending = lanes.front();
  for (Term lane : llvm::ArrayRef(lanes).drop_front()) {
    ascending = concat(lane, ascending);
    descending = concat(descending, lane);
  }
  for (unsigned lane = 0; lane < 64; ++lane) {
    expectSame(extract(ascending, 8 * lane, 8), lanes[lane]);
    expectSame(extract(descending, 8 * (63 - lane), 8), lanes[lane]);
  }
}

TEST_F(SimplifierTest, JoinsCutLanesAgain) {
  for (Term whole : {x, ~x, x ^ y, ite(c, x, y), x * y}) {
    Term joined = extract(whole, 0, 8);
    for (unsigned low = 8; low < 32; low += 8)
      joined = concat(extract(whole, low, 8), joined);
    expectSame(joined, whole);
  }
}

TEST_F(SimplifierTest, GivesMasksShiftsAndExtensionsOneForm) {
  expectSame(x & k(255), zeroExtend(truncate(x, 8), 32));
  expectSame(lshr(shl(x, k(24)), k(24)), urem(x, k(256)));
  expectSame(ashr(shl(x, k(24)), k(24)), signExtend(truncate(x, 8), 32));
  expectSame((x & k(255)) & y, (y & x) & k(255));
  expectSame(shl(x, k(8)) | lshr(x, k(24)), concat(truncate(x, 24), extract(x, 24, 8)));
}

TEST_F(SimplifierTest, DecidesAddressesWithOneBase) {
  EXPECT_TRUE(simplify(eq(x + k(4), x + k(8))).isZero());
  EXPECT_TRUE(simplify(eq(x, x - k(8))).isZero());
  EXPECT_TRUE(simplify(eq((x + k(4)) + y + k(4), y + (x + k(8)))).isAllOnes());
  EXPECT_TRUE(simplify(eq((x + k(4)) + y, (y + k(1)) + x)).isZero());
  expectSame((x + k(12)) - (x + k(4)), k(8));
}

TEST_F(SimplifierTest, OrdersTheFactorsOfAFusedMultiplyAdd) {
  const auto fma = [&](Term a, Term b, Term addend) {
    return graph.make(Op::FMulAdd, 32, {a, b, addend},
                      FloatParameter{FloatFormat::Single}.packed());
  };
  expectSame(fma(x, y, k(1)), fma(y, x, k(1)));
  EXPECT_NE(simplify(fma(x, x, y)), simplify(fma(x, y, x)));
}

TEST_F(SimplifierTest, GrowsLinearlyOnLongChains) {
  constexpr unsigned length = 100'000;
  Term counted = x;
  Term mixed = x;
  for (unsigned step = 0; step < length; ++step) {
    counted = counted + k(1);
    mixed = step % 2 == 0 ? mixed ^ (y + k(step)) : mixed & (x - k(step));
  }
  const std::vector<Term> flags = variables(length, 1);
  const Term any = anyOf(graph, flags);
  const std::uint32_t before = graph.size();
  expectSame(counted, x + k(length));
  EXPECT_EQ(simplify(extract(mixed, 3, 7)).width(), 7U);
  EXPECT_TRUE(simplify(any | ~flags.back()).isAllOnes());
  EXPECT_LT(graph.size(), 5 * before);
}

} // namespace
} // namespace assay
