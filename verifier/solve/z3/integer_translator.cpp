// Facts such as "(x * y) / y is x unless the product overflows" are out of a SAT solver's reach at
// 32 bits, but are small problems about integers whatever the width. A word becomes a number in its
// range, a product that number plus a multiple of 2^width, and a division x = q * y + r. Operations
// that have no such reading are numbers about which only a few bounds are known.

#include "verifier/solve/z3/integer_translator.h"

#include "encoders/term/traverse.h"
#include "verifier/solve/answer.h"
#include "verifier/solve/z3/number.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

namespace assay {

using llvm::APInt;

z3::expr IntegerTranslator::operator()(Term formula) {
  const std::vector<Term> terms = subterms(formula);
  for (Term term : terms) {
    hasSigned_ |= term.is(Op::SDiv) || term.is(Op::SRem) || term.is(Op::SMulOverflow);
    hasUnsigned_ |= term.is(Op::UDiv) || term.is(Op::URem) || term.is(Op::UMulOverflow);
  }
  for (Term term : terms) {
    if (const std::optional<z3::expr> truth = condition(term)) {
      conditions_.try_emplace(term, truth);
      const z3::expr bit = z3::ite(*truth, context_.int_val(1), context_.int_val(0));
      views_.try_emplace(term, Views{bit, -bit});
    } else {
      views_.try_emplace(term, number(term));
    }
  }
  addCongruence(terms);
  // A conjunction needs at least one part.
  return facts_.empty() ? holds(formula) : z3::mk_and(facts_) && holds(formula);
}

/// Functions, and float operations, give equal results for equal operands.
void IntegerTranslator::addCongruence(llvm::ArrayRef<Term> terms) {
  for (Term term : terms) {
    if (!term.is(Op::Apply) && !isFloatOp(term.op()))
      continue;
    std::string name =
        fmt::format("f{}.{}.{}", fmt::underlying(term.op()), term.parameter(), term.width());
    z3::sort_vector sorts(context_);
    z3::expr_vector operands(context_);
    for (Term operand : term.operands()) {
      name += fmt::format(".{}", operand.width());
      sorts.push_back(context_.int_sort());
      operands.push_back(viewsOf(operand).natural);
    }
    facts_.push_back(viewsOf(term).natural ==
                     context_.function(name.c_str(), sorts, context_.int_sort())(operands));
  }
}

z3::expr IntegerTranslator::holds(Term term) const {
  const std::optional<z3::expr> truth = conditions_.lookup(term);
  return truth ? *truth : viewsOf(term).natural == 1;
}

/// A Boolean for the one-bit terms that have one.
std::optional<z3::expr> IntegerTranslator::condition(Term term) {
  if (term.width() != 1 || term.operands().empty())
    return std::nullopt;
  const Views& left = viewsOf(term[0]);
  const Views& right = viewsOf(term.operands().back());
  const unsigned width = term[0].width();
  switch (term.op()) {
  case Op::Not: return !holds(term[0]);
  case Op::And: return holds(term[0]) && holds(term[1]);
  case Op::Or: return holds(term[0]) || holds(term[1]);
  case Op::Xor: return holds(term[0]) != holds(term[1]);
  case Op::Ite: return z3::ite(holds(term[0]), holds(term[1]), holds(term[2]));
  case Op::Eq: return hasSigned_ ? left.integer == right.integer : left.natural == right.natural;
  case Op::Ult: return left.natural < right.natural;
  case Op::Slt: return left.integer < right.integer;
  case Op::UMulOverflow: return named(left.natural) * named(right.natural) >= power(width);
  case Op::SMulOverflow: return !fitsSigned(named(left.integer) * named(right.integer), width);
  case Op::Extract:
    return term.parameter() + 1 == width ? std::optional(left.integer < 0) : std::nullopt;
  default: return std::nullopt;
  }
}

IntegerTranslator::Views IntegerTranslator::number(Term term) {
  const unsigned width = term.width();
  const auto natural = [&](unsigned index) { return viewsOf(term[index]).natural; };
  const auto integer = [&](unsigned index) { return viewsOf(term[index]).integer; };
  const auto wrapped = [&](const z3::expr& sum) {
    return fromInteger(z3::ite(fitsSigned(sum, width), sum,
                               z3::ite(sum < 0, sum + power(width), sum - power(width))),
                       width);
  };
  switch (term.op()) {
  case Op::Constant: {
    const z3::expr value = numeral(term.value());
    return {value, term.value().isNegative() ? (value - power(width)).simplify() : value};
  }
  case Op::Variable:
  case Op::Apply: symbols_.push_back(term); return unknown(width);
  case Op::Not: return {power(width) - 1 - natural(0), -1 - integer(0)};
  case Op::And:
  case Op::Or:
  case Op::Xor: return bitwise(term);
  case Op::Add: return wrapped(integer(0) + integer(1));
  case Op::Sub: return wrapped(integer(0) - integer(1));
  case Op::Mul: return product(viewsOf(term[0]), viewsOf(term[1]), width);
  case Op::UDiv:
  case Op::SDiv:
  case Op::URem:
  case Op::SRem: return division(term);
  case Op::Shl:
  case Op::LShr:
  case Op::AShr: return shift(term);
  case Op::Ite:
    return {z3::ite(holds(term[0]), natural(1), natural(2)),
            z3::ite(holds(term[0]), integer(1), integer(2))};
  case Op::Extract: {
    const auto above = [&](unsigned low) {
      if (low == term[0].width())
        return context_.int_val(0);
      return low == 0 ? natural(0) : divide(natural(0), power(low), /*isSigned=*/false).quotient;
    };
    const z3::expr high = above(term.parameter());
    return fromNatural(high - power(width) * above(term.parameter() + width), width);
  }
  case Op::Concat:
    return {natural(0) * power(term[1].width()) + natural(1),
            integer(0) * power(term[1].width()) + natural(1)};
  case Op::SignExtend: return fromInteger(integer(0), width);
  default: return unknown(width);
  }
}

/// Either view of the factors defines the product. Only those that the formula is about are stated.
IntegerTranslator::Views IntegerTranslator::product(const Views& left, const Views& right,
                                                    unsigned width) {
  Views result = unknown(width);
  if (hasSigned_) {
    const z3::expr exact = named(left.integer) * named(right.integer);
    facts_.push_back(z3::ite(fitsSigned(exact, width), result.integer == exact,
                             result.integer == exact - fresh() * power(width)));
  }
  if (hasUnsigned_ || !hasSigned_) {
    const z3::expr exact = named(left.natural) * named(right.natural);
    facts_.push_back(z3::ite(exact < power(width), result.natural == exact,
                             result.natural == exact - fresh() * power(width)));
  }
  return result;
}

/// Stands for 2^min(amount, width). Only the ends of that range are exact: listing every power
/// makes Z3 try each, and facts about overflow seldom need more than that the factor is positive.
z3::expr IntegerTranslator::shiftFactor(const z3::expr& amount, unsigned width) {
  const std::string name = "power" + std::to_string(width);
  z3::expr factor =
      named(context_.function(name.c_str(), context_.int_sort(), context_.int_sort())(amount));
  const int top = static_cast<int>(width) - 1;
  facts_.push_back(
      factor >= 1 && (factor == 1) == (amount == 0) &&
      z3::ite(amount > top, factor == power(width),
              z3::ite(amount == top, factor == power(width - 1), 2 * factor <= power(width - 1))));
  return factor;
}

IntegerTranslator::Views IntegerTranslator::shift(Term term) {
  const unsigned width = term.width();
  const Views value = viewsOf(term[0]);
  const z3::expr factor = shiftFactor(viewsOf(term[1]).natural, width);
  if (term.is(Op::Shl))
    return product(value, {factor, factor}, width);
  if (term.is(Op::LShr))
    return fromNatural(divide(value.natural, factor, /*isSigned=*/false).quotient, width);
  const auto [quotient, remainder] = divide(value.integer, factor, /*isSigned=*/true);
  return fromInteger(z3::ite(remainder < 0, quotient - 1, quotient), width);
}

IntegerTranslator::Views IntegerTranslator::division(Term term) {
  const unsigned width = term.width();
  const bool isSigned = term.is(Op::SDiv) || term.is(Op::SRem);
  const z3::expr x = isSigned ? viewsOf(term[0]).integer : viewsOf(term[0]).natural;
  const z3::expr y = isSigned ? viewsOf(term[1]).integer : viewsOf(term[1]).natural;
  const auto [quotient, remainder] = divide(x, y, isSigned);
  switch (term.op()) {
  case Op::UDiv: return fromNatural(z3::ite(y == 0, power(width) - 1, quotient), width);
  case Op::URem: return fromNatural(remainder, width);
  case Op::SRem: return fromInteger(remainder, width);
  default:
    return fromInteger(z3::ite(y == 0,
                               z3::ite(x < 0 && fitsSigned(power(0), width), power(0), -power(0)),
                               z3::ite(quotient == power(width - 1), -quotient, quotient)),
                       width);
  }
}

/// Rounds toward zero. For a zero divisor the remainder is the dividend and the quotient is open.
IntegerTranslator::Division IntegerTranslator::divide(const z3::expr& dividend,
                                                      const z3::expr& divisor, bool isSigned) {
  const z3::expr x = named(dividend);
  const z3::expr y = named(divisor);
  std::optional<Division>& known = divisions_[{x.id(), y.id(), isSigned}];
  if (known)
    return *known;
  const z3::expr q = fresh();
  const z3::expr r = fresh();
  const z3::expr multiple = q * y;
  facts_.push_back(x == multiple + r);
  if (isSigned) {
    const z3::expr size = z3::ite(y < 0, -y, y);
    facts_.push_back(z3::ite(x < 0, r <= 0 && multiple <= 0 && x <= q && q <= -x,
                             r >= 0 && multiple >= 0 && -x <= q && q <= x));
    facts_.push_back(y == 0 || (r < size && -r < size));
  } else {
    facts_.push_back(r >= 0 && multiple >= 0 && q >= 0 && q <= x && (y == 0 || r < y));
  }
  return known.emplace(Division{q, r});
}

/// All three follow from the common bits, of which the top one and some bounds are known.
IntegerTranslator::Views IntegerTranslator::bitwise(Term term) {
  const unsigned width = term.width();
  const Views left = viewsOf(term[0]);
  const Views right = viewsOf(term[1]);
  Views common = unknown(width);
  const z3::expr sum = left.natural + right.natural;
  facts_.push_back(common.natural <= left.natural && common.natural <= right.natural &&
                   sum - common.natural < power(width) &&
                   (common.integer < 0) == (left.integer < 0 && right.integer < 0) &&
                   (sum - common.natural >= power(width - 1)) ==
                       (left.integer < 0 || right.integer < 0) &&
                   (sum - 2 * common.natural >= power(width - 1)) ==
                       ((left.integer < 0) != (right.integer < 0)));
  if (term.is(Op::And))
    return common;
  return fromNatural(sum - (term.is(Op::Or) ? 1 : 2) * common.natural, width);
}

IntegerTranslator::Views IntegerTranslator::unknown(unsigned width) {
  const z3::expr value = fresh();
  facts_.push_back(hasSigned_ ? fitsSigned(value, width) : value >= 0 && value < power(width));
  return hasSigned_ ? fromInteger(value, width) : fromNatural(value, width);
}

IntegerTranslator::Views IntegerTranslator::fromNatural(const z3::expr& value,
                                                        unsigned width) const {
  return {value, z3::ite(value < power(width - 1), value, value - power(width))};
}

IntegerTranslator::Views IntegerTranslator::fromInteger(const z3::expr& value,
                                                        unsigned width) const {
  return {z3::ite(value < 0, value + power(width), value), value};
}

/// A variable equal to `value`, so that products are of variables only.
z3::expr IntegerTranslator::named(const z3::expr& value) {
  if (value.is_const())
    return value;
  std::optional<z3::expr>& name = names_[value.id()];
  if (!name) {
    name.emplace(fresh());
    facts_.push_back(*name == value);
  }
  return *name;
}

z3::expr IntegerTranslator::fresh() {
  return context_.constant(context_.int_symbol(freshCount_++), context_.int_sort());
}

z3::expr IntegerTranslator::numeral(const APInt& value) const {
  return context_.int_val(llvm::toString(value, 10, /*Signed=*/false).c_str());
}

z3::expr IntegerTranslator::power(unsigned exponent) const {
  return numeral(APInt::getOneBitSet(exponent + 1, exponent));
}

z3::expr IntegerTranslator::fitsSigned(const z3::expr& value, unsigned width) const {
  return value >= -power(width - 1) && value < power(width - 1);
}

Model IntegerTranslator::readBack(const z3::model& found) const {
  return modelOf(symbols_, [&](Term term) {
    return numberIn(found.eval(viewsOf(term).natural, /*model_completion=*/true), term.width());
  });
}

} // namespace assay
