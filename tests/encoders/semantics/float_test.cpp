// Holds the float operations that are built from bits to APFloat, on edge values of each format.

#include "encoders/semantics/float/float_bits.h"
#include "encoders/semantics/float/float_ops.h"
#include "encoders/semantics/float/library_facts.h"
#include "encoders/semantics/float/rational.h"
#include "encoders/term/graph.h"
#include "encoders/term/model.h"

#include <gtest/gtest.h>
#include <llvm/ADT/APFloat.h>
#include <llvm/ADT/APSInt.h>

#include <cmath>
#include <map>

namespace assay {
namespace {

using llvm::APFloat;

class Floats : public testing::TestWithParam<FloatFormat> {
protected:
  std::vector<APFloat> edges() const {
    std::vector<APFloat> values{APFloat::getZero(semantics),
                                APFloat::getSmallest(semantics),
                                APFloat::getSmallestNormalized(semantics),
                                APFloat::getLargest(semantics),
                                APFloat::getInf(semantics),
                                APFloat::getQNaN(semantics),
                                APFloat::getSNaN(semantics)};
    for (const char* text : {"0.75", "1", "127.5", "128", "128.5", "129", "255.5", "256"})
      values.emplace_back(semantics, text);
    for (std::size_t index = values.size(); index-- > 0;)
      values.push_back(-values[index]);
    return values;
  }

  Lane lane(const APFloat& value) { return definedLane(graph.constant(value.bitcastToAPInt())); }
  /// With every choice at zero.
  llvm::APInt valueOf(Term term) { return Evaluator(model)(term); }

  void expectNumber(Lane result, const APFloat& expected) {
    const APFloat number(semantics, valueOf(result.bits));
    EXPECT_TRUE(expected.isNaN() ? number.isNaN() : number.bitwiseIsEqual(expected));
  }

  const llvm::fltSemantics& semantics = semanticsOf(GetParam());
  Graph graph;
  Model model;
  Execution execution{graph, Side::Source};
  FloatOps ops{execution, {}, GetParam()};
};

TEST_P(Floats, ScaleAsScalbn) {
  const int most = layoutOf(GetParam()).bias();
  const int digits = static_cast<int>(layoutOf(GetParam()).fractionBits);
  for (const APFloat& value : edges())
    for (int size : {0, 1, most - 1, most, most + 1, most + digits, most + digits + 7, 2 * most,
                     (2 * most) + digits, 3 * most, 1 << 30})
      for (int power : {size, -size})
        expectNumber(
            ops.scale(lane(value), definedLane(graph.constant(llvm::APInt(32, power, true)))),
            scalbn(value, power, APFloat::rmNearestTiesToEven));
}

TEST_P(Floats, LibraryFactsHoldOfThisMachine) {
  if (GetParam() == FloatFormat::Quad)
    GTEST_SKIP() << "its edge values are no doubles";
  const auto check = [&](std::string_view name, llvm::ArrayRef<Term> operands, double exact) {
    SCOPED_TRACE(name);
    const Term result = floatConstant(graph, GetParam(), exact);
    const std::optional<SpecialValue> special = specialValueOf(name, GetParam(), operands);
    if (!special)
      FAIL() << "it is not listed";
    const Term known =
        ite(special->when, special->number, withinRange(name, GetParam(), operands, result));
    expectNumber(definedLane(known), APFloat(semantics, result.value()));
  };
  const std::map<std::string_view, double (*)(double)> functions{
      {"sin", sin},     {"cos", cos},     {"tan", tan},   {"asin", asin},   {"acos", acos},
      {"atan", atan},   {"sinh", sinh},   {"cosh", cosh}, {"tanh", tanh},   {"asinh", asinh},
      {"acosh", acosh}, {"atanh", atanh}, {"exp", exp},   {"exp2", exp2},   {"exp10", exp10},
      {"expm1", expm1}, {"log", log},     {"log2", log2}, {"log10", log10}, {"log1p", log1p},
      {"cbrt", cbrt},   {"erf", erf}};
  std::vector<APFloat> values = edges();
  std::erase_if(values, [](const APFloat& value) { return value.isSignaling(); });
  for (const APFloat& x : values) {
    for (const auto& [name, function] : functions)
      check(name, lane(x).bits, function(x.convertToDouble()));
    for (const APFloat& y : values)
      check("pow", {lane(x).bits, lane(y).bits}, pow(x.convertToDouble(), y.convertToDouble()));
  }
}

TEST_P(Floats, Compare) {
  constexpr std::array relationOf{FloatLess, FloatEqual, FloatGreater, FloatUnordered};
  for (const APFloat& x : edges())
    for (const APFloat& y : edges())
      for (FloatRelation wanted : relationOf)
        EXPECT_EQ(valueOf(ops.compare(wanted, lane(x), lane(y)).bits).isOne(),
                  relationOf.at(x.compare(y)) == wanted);
}

TEST_P(Floats, CompareThroughExtension) {
  const FloatOps wide(execution, {}, FloatFormat::Quad);
  const Lane first = definedLane(graph.variable("x", layoutOf(GetParam()).width()));
  const Lane second = definedLane(graph.variable("y", first.bits.width()));
  const Lane rounded = wide.roundToIntegral(ops.convert(first, wide.format()), Rounding::Up);
  const Lane negated = wide.negate(wide.absolute(ops.convert(second, wide.format())));
  const Term isLess = wide.compare(FloatLess, rounded, negated).bits;
  for (const APFloat& x : edges())
    for (const APFloat& y : edges()) {
      model.set(first.bits, x.bitcastToAPInt());
      model.set(second.bits, y.bitcastToAPInt());
      APFloat ceiling = x;
      ceiling.roundToIntegral(APFloat::rmTowardPositive);
      EXPECT_EQ(valueOf(isLess).isOne(), ceiling < -abs(y));
    }
}

TEST_P(Floats, MinimaAndMaxima) {
  using enum Extremum;
  using enum NanOperand;
  for (const APFloat& x : edges())
    for (const APFloat& y : edges()) {
      expectNumber(ops.extremum(Minimum, Propagates, lane(x), lane(y)), minimum(x, y));
      expectNumber(ops.extremum(Maximum, Propagates, lane(x), lane(y)), maximum(x, y));
      expectNumber(ops.extremum(Minimum, Ignored, lane(x), lane(y)), minimumnum(x, y));
      expectNumber(ops.extremum(Maximum, Ignored, lane(x), lane(y)), maximumnum(x, y));
    }
}

TEST_P(Floats, Classes) {
  for (const APFloat& x : edges())
    for (unsigned mask = 1; mask < llvm::fcAllFlags; mask *= 2)
      EXPECT_EQ(valueOf(isInClasses(GetParam(), lane(x).bits, mask)).isOne(), x.classify() == mask);
}

TEST_P(Floats, ToIntegerIsPoisonExactlyWhenItDoesNotFit) {
  for (const APFloat& x : edges())
    for (bool isSigned : {false, true}) {
      llvm::APSInt expected(8, !isSigned);
      bool isExact = false;
      const bool fits =
          x.convertToInteger(expected, APFloat::rmTowardZero, &isExact) != APFloat::opInvalidOp;
      const Lane result = ops.toInteger(lane(x), 8, isSigned);
      EXPECT_EQ(valueOf(result.poison).isZero(), fits);
      EXPECT_EQ(valueOf(result.bits), expected);
    }
}

TEST_P(Floats, Split) {
  for (const APFloat& x : edges()) {
    int expected = 0;
    const auto [fraction, exponent] = ops.split(lane(x), 32);
    expectNumber(fraction, frexp(x, expected, APFloat::rmNearestTiesToEven));
    if (x.isFinite())
      EXPECT_EQ(valueOf(exponent.bits).getSExtValue(), expected);
  }
}

INSTANTIATE_TEST_SUITE_P(EachFormat, Floats,
                         testing::Values(FloatFormat::Half, FloatFormat::BFloat,
                                         FloatFormat::Single, FloatFormat::Double,
                                         FloatFormat::Quad));

TEST(Rational, EqualsWhatAlgebraSaysAndRecordsWhatFloatsWouldNotice) {
  const Rational x = Rational::variable(0);
  const Rational y = Rational::variable(1);
  const Rational half = Rational::constant({false, llvm::APInt(8, 1), -1});

  EXPECT_TRUE(((x + y) * half).equals(x * half + half * y));
  EXPECT_FALSE(((x + y) * half).equals(x * half + y));
  EXPECT_EQ(((x + y) * half).cancellations(), 0U);
  EXPECT_FALSE((x + y).blursZeroSign());

  EXPECT_TRUE((x + y + -y).equals(x));
  EXPECT_EQ((x + y + -y).cancellations(), 1U);
  EXPECT_TRUE((x + y + -y).blursZeroSign());
  EXPECT_TRUE((x * y * y.inverse()).equals(x));
  EXPECT_EQ((x * y * y.inverse()).cancellations(), 1U);

  const Rational overZero = (x + -x).inverse();
  EXPECT_FALSE(overZero.equals(overZero));
}

} // namespace
} // namespace assay
