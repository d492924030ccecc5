#include "encoders/semantics/float/library_facts.h"

#include "encoders/semantics/float/layers.h"

#include <llvm/ADT/STLExtras.h>

#include <limits>

namespace assay {
namespace {

constexpr double inf = std::numeric_limits<double>::infinity();
constexpr double nan = std::numeric_limits<double>::quiet_NaN();

struct Interval {
  double low = -inf;
  double high = inf;
};

struct Facts {
  std::string_view name;
  Parity parity;
  /// Operands with their results. Those at a negated operand follow from the parity.
  std::initializer_list<std::pair<double, double>> points;
  Interval domain = {}; ///< Outside it the result is NaN.
  Interval range = {};  ///< Holds 1, and has bounds that every format can write.
  bool mayOverflow = false;
};

using enum Parity;

const Facts table[] = {
    {"sin", Odd, {{0, 0}, {inf, nan}}, {}, {-1, 1}},
    {"cos", Even, {{0, 1}, {inf, nan}}, {}, {-1, 1}},
    {"tan", Odd, {{0, 0}, {inf, nan}}, {}, {}, true},
    {"asin", Odd, {{0, 0}}, {-1, 1}, {-2, 2}},
    {"acos", None, {{1, 0}}, {-1, 1}, {0, 4}},
    {"atan", Odd, {{0, 0}}, {}, {-2, 2}},
    {"sinh", Odd, {{0, 0}, {inf, inf}}, {}, {}, true},
    {"cosh", Even, {{0, 1}, {inf, inf}}, {}, {1, inf}, true},
    {"tanh", Odd, {{0, 0}, {inf, 1}}, {}, {-1, 1}},
    {"asinh", Odd, {{0, 0}, {inf, inf}}},
    {"acosh", None, {{1, 0}, {inf, inf}}, {1, inf}, {0, inf}},
    {"atanh", Odd, {{0, 0}, {1, inf}}, {-1, 1}},
    {"exp", None, {{0, 1}, {-0.0, 1}, {-inf, 0}, {inf, inf}}, {}, {0, inf}, true},
    {"exp2", None, {{0, 1}, {-0.0, 1}, {-inf, 0}, {inf, inf}}, {}, {0, inf}, true},
    {"exp10", None, {{0, 1}, {-0.0, 1}, {-inf, 0}, {inf, inf}}, {}, {0, inf}, true},
    {"expm1", None, {{0, 0}, {-0.0, -0.0}, {-inf, -1}, {inf, inf}}, {}, {-1, inf}, true},
    {"log", None, {{0, -inf}, {-0.0, -inf}, {1, 0}, {inf, inf}}, {-0.0, inf}},
    {"log2", None, {{0, -inf}, {-0.0, -inf}, {1, 0}, {inf, inf}}, {-0.0, inf}},
    {"log10", None, {{0, -inf}, {-0.0, -inf}, {1, 0}, {inf, inf}}, {-0.0, inf}},
    {"log1p", None, {{0, 0}, {-0.0, -0.0}, {-1, -inf}, {inf, inf}}, {-1, inf}},
    {"cbrt", Odd, {{0, 0}, {inf, inf}}},
    {"erf", Odd, {{0, 0}, {inf, 1}}, {}, {-1, 1}},
};

const Facts* factsOf(std::string_view name) {
  const Facts* found = llvm::find_if(table, [&](const Facts& facts) { return facts.name == name; });
  return found != std::end(table) ? found : nullptr;
}

/// A NaN is.
Term isOutside(FloatFormat format, Term number, Interval interval) {
  Graph& graph = number.graph();
  Term outside = isNan(format, number);
  if (interval.low != -inf)
    outside |= isBelow(number, floatConstant(graph, format, interval.low));
  if (interval.high != inf)
    outside |= isBelow(floatConstant(graph, format, interval.high), number);
  return outside;
}

/// An infinity is.
Term isWhole(FloatFormat format, Term number) {
  return eq(number, floatTerm(Op::FRoundToIntegral, format, {}, number));
}

/// Whether a power has its sign bit set.
Term isNegativePower(FloatFormat format, Term base, Term exponent) {
  const Term half = floatConstant(base.graph(), format, 0.5);
  return signBit(base) & isWhole(format, exponent) &
         ~isWhole(format, floatTerm(Op::FMul, format, {}, {exponent, half}));
}

SpecialValue specialPower(FloatFormat format, Term base, Term exponent) {
  const auto constant = [&](double value) { return floatConstant(base.graph(), format, value); };
  const Term isOne = isFloatZero(exponent) | eq(base, constant(1)) |
                     (eq(base, constant(-1)) & isInfinite(format, exponent));
  const Term isExtreme =
      isFloatZero(base) | isInfinite(format, base) | isInfinite(format, exponent);
  const Term givesNan = isNan(format, base) | isNan(format, exponent) |
                        (~isExtreme & signBit(base) & ~isWhole(format, exponent));
  const Term size =
      ite(eq(ult(clearSign(base), constant(1)), signBit(exponent)), constant(inf), constant(0));
  const Term extreme = ite(isNegativePower(format, base, exponent), flipSign(size), size);
  return {isOne | givesNan | isExtreme,
          ite(isOne, constant(1), ite(givesNan, constant(nan), extreme))};
}

} // namespace

Parity parityOf(std::string_view name) {
  const Facts* facts = factsOf(name);
  return facts != nullptr ? facts->parity : None;
}

std::optional<SpecialValue> specialValueOf(std::string_view name, FloatFormat format,
                                           llvm::ArrayRef<Term> operands) {
  if (name == "pow")
    return specialPower(format, operands[0], operands[1]);
  const Facts* facts = factsOf(name);
  if (facts == nullptr)
    return std::nullopt;
  Graph& graph = operands[0].graph();
  SpecialValue special{isOutside(format, operands[0], facts->domain),
                       floatConstant(graph, format, nan)};
  const auto add = [&](double operand, double result) {
    const Term isThere = eq(operands[0], floatConstant(graph, format, operand));
    special = {special.when | isThere,
               ite(isThere, floatConstant(graph, format, result), special.number)};
  };
  for (const auto [operand, result] : facts->points) {
    add(operand, result);
    if (facts->parity != None)
      add(-operand, facts->parity == Odd ? -result : result);
  }
  return special;
}

Term withinRange(std::string_view name, FloatFormat format, llvm::ArrayRef<Term> operands,
                 Term number) {
  const Term one = floatConstant(number.graph(), format, 1);
  if (name == "pow") {
    const Term size = ite(isNan(format, number), one, clearSign(number));
    return ite(isNegativePower(format, operands[0], operands[1]), flipSign(size), size);
  }
  const Facts* facts = factsOf(name);
  if (facts == nullptr)
    return number;
  Term isImpossible = isOutside(format, number, facts->range);
  if (!facts->mayOverflow)
    isImpossible |= isInfinite(format, number);
  return ite(isImpossible, one, number);
}

} // namespace assay
