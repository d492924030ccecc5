#include "encoders/semantics/fixed_point.h"
#include "encoders/semantics/lane_masks.h"
#include "encoders/semantics/lanes.h"
#include "encoders/term/graph.h"
#include "encoders/term/model.h"
#include "encoders/term/traverse.h"

#include <gtest/gtest.h>

#include <set>

namespace assay {
namespace {

using Numbers = std::vector<int>;
constexpr int poison = -1;

Numbers numbersOf(llvm::ArrayRef<Lane> lanes) {
  Numbers numbers;
  for (Lane lane : lanes)
    numbers.push_back(lane.poison.isZero() ? lane.bits.value().getZExtValue() : poison);
  return numbers;
}

struct Lanes : testing::Test {
  Lane lane(unsigned width, int number) {
    return number == poison ? poisonLane(graph, width) : definedLane(graph.constant(width, number));
  }
  Value vector(unsigned width, const Numbers& numbers) {
    Value value{Type::vector(numbers.size(), Type::integer(width)), {}};
    for (int number : numbers)
      value.lanes.push_back(lane(width, number));
    return value;
  }

  Graph graph;
  Execution execution{graph, Side::Source};
};

TEST_F(Lanes, BitcastSpreadsPoisonToOverlappingLanes) {
  const Value value = vector(8, {0x12, 0x34, poison});
  const Type to = Type::vector(2, Type::integer(12));
  EXPECT_EQ(numbersOf(bitcast(value, to, ByteOrder::Little).lanes), (Numbers{0x412, poison}));
  EXPECT_EQ(numbersOf(bitcast(value, to, ByteOrder::Big).lanes), (Numbers{0x123, poison}));
}

TEST_F(Lanes, OnlyARepeatedPickReadsAfresh) {
  const Value value = execution.use(execution.undef(Type::vector(2, Type::integer(8))));
  const Value result =
      shuffle(execution, value, vector(8, {1, 2}), {0, 0, -1}, ShuffleMaskMeaning::Poison);
  EXPECT_TRUE(result.lanes[0] == value.lanes[0]);
  EXPECT_FALSE(result.lanes[1] == value.lanes[0]);
  EXPECT_TRUE(result.lanes[2].poison.isAllOnes());
}

TEST_F(Lanes, ANarrowIndexDoesNotWrap) {
  EXPECT_EQ(numbersOf(insertElement(vector(8, {1, 2, 3}), lane(8, 9), lane(1, 0)).lanes),
            (Numbers{9, 2, 3}));
}

TEST_F(Lanes, Masks) {
  EXPECT_EQ(numbersOf(activeLaneMask(lane(2, 1), lane(2, 3), 6).lanes),
            (Numbers{1, 1, 0, 0, 0, 0}));
  EXPECT_EQ(numbersOf(countLeadingZeroLanes(vector(1, {0, 0, 1, 0}), 8, true)), Numbers{2});
  EXPECT_EQ(numbersOf(countLeadingZeroLanes(vector(1, {0, 0}), 8, true)), Numbers{poison});
  EXPECT_EQ(
      numbersOf(
          compress(vector(8, {poison, 2, 3}), vector(1, {0, 1, 1}), vector(8, {7, 8, 9})).lanes),
      (Numbers{2, 3, 9}));
}

TEST_F(Lanes, AFixedPointProductRoundsEitherWay) {
  const auto products = [&](int left, int right) {
    const Term bits = fixedPointProduct(execution, {Signedness::Signed, 1, true}, lane(4, left),
                                        lane(4, right), "%r")
                          .bits;
    std::set<std::int64_t> results;
    for (unsigned choice : {0U, 1U}) {
      Model model;
      for (Term variable : variablesOf(bits))
        model.set(variable, llvm::APInt(1, choice));
      results.insert(Evaluator(model)(bits).getSExtValue());
    }
    return results;
  };
  EXPECT_EQ(products(3, 2), (std::set<std::int64_t>{3}));
  EXPECT_EQ(products(3, -3), (std::set<std::int64_t>{-5, -4}));
  EXPECT_EQ(products(-8, -8), (std::set<std::int64_t>{7}));
}

} // namespace
} // namespace assay
