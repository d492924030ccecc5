// What holds when a float operation's operands are conversions: an integer that fits the
// significand is converted exactly, and a format with twice the precision rounds only once in
// effect.

#include "encoders/term/build.h"
#include "encoders/term/float_sign.h"
#include "encoders/term/narrow_float.h"
#include "verifier/refine/abstract/lemmas.h"

#include <llvm/ADT/APFloat.h>
#include <llvm/ADT/APSInt.h>

#include <optional>

namespace assay {
namespace {

/// Conversions from integers are related through those from this width, which holds any of their
/// sums.
constexpr unsigned commonWidth = 68;
constexpr unsigned widestInteger = 64;

FloatParameter parameterOf(Term term) { return FloatParameter::unpack(term.parameter()); }

Term fromInteger(FloatFormat format, Term integer) {
  return integer.graph().make(Op::FFromSigned, layoutOf(format).width(), integer,
                              FloatParameter{.format = format}.packed());
}

/// The integer, at the common width, that a float was converted from or is a constant for.
std::optional<Term> integerBehind(FloatFormat format, Term number) {
  if (number.isConstant()) {
    llvm::APSInt integer(widestInteger, /*isUnsigned=*/false);
    bool isExact = false;
    llvm::APFloat(semanticsOf(format), number.value())
        .convertToInteger(integer, llvm::APFloat::rmTowardZero, &isExact);
    return isExact ? std::optional(number.graph().constant(integer.sext(commonWidth)))
                   : std::nullopt;
  }
  if ((!number.is(Op::FFromSigned) && !number.is(Op::FFromUnsigned)) ||
      parameterOf(number).format != format || number[0].width() > widestInteger)
    return std::nullopt;
  return number.is(Op::FFromSigned) ? signExtend(number[0], commonWidth)
                                    : zeroExtend(number[0], commonWidth);
}

Term convertsExactly(FloatFormat format, Term integer) {
  const unsigned precision = layoutOf(format).fractionBits + 1;
  if (precision >= widestInteger)
    return integer.graph().boolean(true);
  const Term limit = constantLike(integer, std::uint64_t{1} << precision);
  return sle(-limit, integer) & sle(integer, limit);
}

std::vector<Term> aboutSum(Term sum, FloatFormat format) {
  Term total = sum.graph().constant(commonWidth, 0);
  Term exact = sum.graph().boolean(true);
  for (Term operand : sum.operands()) {
    const auto integer = integerBehind(format, isNegation(operand) ? operand[0] : operand);
    if (!integer)
      return {};
    total = isNegation(operand) ? total - *integer : total + *integer;
    exact &= convertsExactly(format, *integer);
  }
  if (isNegation(sum[0]) && isNegation(sum[1]))
    return {};
  return {implies(exact, eq(sum, fromInteger(format, total)))};
}

/// In the integers' own width, as a program that multiplies them has it.
std::vector<Term> aboutProduct(Term product, FloatFormat format) {
  const auto left = integerBehind(format, product[0]);
  const auto right = integerBehind(format, product[1]);
  if (!left || !right)
    return {};
  const unsigned width = product[product[0].isConstant() ? 1 : 0][0].width();
  const Term x = truncate(*left, width);
  const Term y = truncate(*right, width);
  const Term exact = convertsExactly(format, *left) & convertsExactly(format, *right);
  const Term sign =
      concat(signBit(*left) ^ signBit(*right), zeroLike(truncate(product, product.width() - 1)));
  std::vector<Term> lemmas;
  for (bool isSigned : {false, true}) {
    const auto extend = isSigned ? signExtend : zeroExtend;
    const Term fits = eq(extend(x, commonWidth), *left) & eq(extend(y, commonWidth), *right) &
                      ~(isSigned ? smulOverflows(x, y) : umulOverflows(x, y));
    lemmas.push_back(
        implies(exact & fits, eq(product, fromInteger(format, extend(x * y, commonWidth)) | sign)));
  }
  return lemmas;
}

std::vector<Term> aboutTruncation(Term term, FloatFormat format) {
  const auto integer = integerBehind(format, term[0]);
  if (!integer || term.width() > widestInteger)
    return {};
  const Term narrow = truncate(*integer, term.width());
  const auto extend = term.is(Op::FToSigned) ? signExtend : zeroExtend;
  return {implies(convertsExactly(format, *integer) & eq(extend(narrow, commonWidth), *integer),
                  eq(term, narrow))};
}

std::vector<Term> aboutConversion(Term term, FloatFormat from, FloatFormat to) {
  const Term operation = term[0];
  if (const auto integer = integerBehind(from, operation))
    return {implies(convertsExactly(from, *integer), eq(term, fromInteger(to, *integer)))};

  if (operation.op() < Op::FAdd || operation.op() > Op::FRoundToIntegral ||
      operation.is(Op::FMulAdd) || parameterOf(operation).format != from ||
      layoutOf(from).fractionBits + 1 < 2 * (layoutOf(to).fractionBits + 1) + 2 ||
      layoutOf(from).exponentBits < layoutOf(to).exponentBits + 3)
    return {};
  llvm::SmallVector<Term, 2> operands;
  for (Term operand : operation.operands()) {
    const auto narrow = narrowed(operand, from, to);
    if (!narrow)
      return {};
    operands.push_back(*narrow);
  }
  const FloatParameter parameter{.format = to, .rounding = parameterOf(operation).rounding};
  return {eq(term, term.graph().make(operation.op(), term.width(), operands, parameter.packed()))};
}

std::vector<Term> aboutOperands(Term term) {
  const FloatParameter parameter = parameterOf(term);
  switch (term.op()) {
  case Op::FAdd: return aboutSum(term, parameter.format);
  case Op::FMul: return aboutProduct(term, parameter.format);
  case Op::FToSigned:
  case Op::FToUnsigned: return aboutTruncation(term, parameter.format);
  case Op::FConvert: return aboutConversion(term, parameter.format, parameter.converted);
  case Op::FFromSigned:
  case Op::FFromUnsigned:
    if (const auto integer = integerBehind(parameter.format, term))
      return {eq(term, fromInteger(parameter.format, *integer))};
    return {};
  default: return {};
  }
}

} // namespace

std::vector<Term> lemmasAboutConversions(Term term) {
  std::vector<Term> lemmas = aboutOperands(term);
  // The result may be narrowed only after a select or a change of sign.
  if (term.op() <= Op::FRoundToIntegral)
    for (FloatFormat to : {FloatFormat::Half, FloatFormat::Single, FloatFormat::Double}) {
      const FloatParameter narrowing{.format = parameterOf(term).format, .converted = to};
      if (layoutOf(to).width() < term.width())
        llvm::append_range(lemmas,
                           aboutOperands(term.graph().make(Op::FConvert, layoutOf(to).width(), term,
                                                           narrowing.packed())));
    }
  return lemmas;
}

} // namespace assay
