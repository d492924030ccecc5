#include "encoders/term/float_format.h"
#include "encoders/term/float_sign.h"
#include "encoders/term/narrow_float.h"
#include "encoders/term/simplify/match.h"

#include <llvm/ADT/APFloat.h>

namespace assay::simplify {
namespace {

FloatParameter parameterOf(Term term) { return FloatParameter::unpack(term.parameter()); }

llvm::APFloat numberOf(Term operation, Term constant) {
  return {semanticsOf(parameterOf(operation).format), constant.value()};
}

Term productOf(Term like, Term factor, const llvm::APFloat& scale) {
  return like.graph().make(Op::FMul, like.width(),
                           {factor, constantFor(like, scale.bitcastToAPInt())}, like.parameter());
}

// match:  an operation with a note
// result: the same without it
Term dropNote(Term term) {
  FloatParameter parameter = parameterOf(term);
  parameter.note = 0;
  return term.graph().make(term.op(), term.width(), term.operands(),
                           term.is(Op::Ite) ? 0 : parameter.packed());
}

// match:  fma(-x, y, z), fma(x, -y, z), fma(-x, -y, z)
// result: the same with at most one negation, on the older of x and y
Term productSign(Term term) {
  bool negated = false;
  std::array factors{term[0], term[1]};
  for (Term& factor : factors) {
    if (isNegation(factor) || (factor.isConstant() && factor.value().isNegative())) {
      factor = isNegation(factor) ? factor[0] : factor ^ signedMinLike(factor);
      negated = !negated;
    }
  }
  llvm::sort(factors, comesBefore);
  if (negated)
    factors[0] = factors[0] ^ signedMinLike(term);
  llvm::sort(factors, comesBefore);
  return term.graph().withOperands(term, {factors[0], factors[1], term[2]});
}

// match:  x + x
// result: x * 2
Term doubling(Term term) {
  if (term[0] != term[1])
    return {};
  return productOf(term, term[0], llvm::APFloat(semanticsOf(parameterOf(term).format), 2));
}

// match:  x / k, where k is a power of two
// result: x * (1 / k)
Term exactReciprocal(Term term) {
  llvm::APFloat inverse(0.0);
  if (!term[1].isConstant() || !numberOf(term, term[1]).getExactInverse(&inverse))
    return {};
  return productOf(term, term[0], inverse);
}

// match:  convert(convert(x)), where the inner conversion is exact
// result: x converted once, or x with its NaN made quiet and positive
Term exactConversion(Term term) {
  if (!term[0].is(Op::FConvert))
    return {};
  const FloatParameter inner = parameterOf(term[0]);
  const FloatParameter direct{.format = inner.format, .converted = parameterOf(term).converted};
  const Term x = term[0][0];
  if (!holdsAllOf(inner.converted, inner.format))
    return {};
  if (direct.format != direct.converted)
    return term.graph().make(Op::FConvert, term.width(), x, direct.packed());
  const llvm::fltSemantics& semantics = semanticsOf(direct.format);
  const Term infinity = constantFor(x, llvm::APFloat::getInf(semantics).bitcastToAPInt());
  return ite(ult(infinity, x & signedMaxLike(x)),
             constantFor(x, llvm::APFloat::getQNaN(semantics).bitcastToAPInt()), x);
}

// match:  an integer from convert(x), where the conversion is exact
// result: the integer from x
Term integerFromExtension(Term term) {
  const FloatParameter inner = parameterOf(term[0]);
  if (!term[0].is(Op::FConvert) || !holdsAllOf(inner.converted, inner.format))
    return {};
  return term.graph().make(term.op(), term.width(), term[0][0],
                           FloatParameter{.format = inner.format}.packed());
}

} // namespace

Family floatSimplifications() {
  using enum Op;
  return {{"drop-note", {Ite, FAdd, FMul, FDiv, FRem, FMulAdd, FSqrt, FConvert}, dropNote},
          {"product-sign", {FMulAdd}, productSign},
          {"exact-conversion", {FConvert}, exactConversion},
          {"integer-from-extension", {FToSigned, FToUnsigned}, integerFromExtension},
          {"doubling", {FAdd}, doubling},
          {"exact-reciprocal", {FDiv}, exactReciprocal}};
}

} // namespace assay::simplify
