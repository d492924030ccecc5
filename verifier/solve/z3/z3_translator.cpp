#include "verifier/solve/z3/z3_translator.h"

#include "encoders/term/traverse.h"
#include "verifier/solve/answer.h"
#include "verifier/solve/float/lower_float.h"
#include "verifier/solve/z3/number.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/ErrorHandling.h>

namespace assay {
namespace {

using llvm::APInt;

unsigned widthOf(const z3::expr& bits) { return bits.get_sort().bv_size(); }

z3::expr asBit(const z3::expr& condition) {
  return z3::ite(condition, condition.ctx().bv_val(1, 1), condition.ctx().bv_val(0, 1));
}

/// The C++ operators for bitwise operations do not look for an error, such as a lack of memory.
template <class... Operands>
z3::expr bitwise(auto make, const z3::expr& first, const Operands&... others) {
  return z3::to_expr(first.ctx(), make(first.ctx(), first, others...));
}

/// Z3's interface leaves division by zero undefined, and terms do not.
z3::expr divide(Op op, const z3::expr& left, const z3::expr& right) {
  const z3::expr allOnes = z3::sext(left.ctx().bv_val(1, 1), widthOf(left) - 1);
  switch (op) {
  case Op::UDiv: return z3::ite(right == 0, allOnes, z3::udiv(left, right));
  case Op::SDiv: return z3::ite(right == 0, z3::ite(left < 0, -allOnes, allOnes), left / right);
  case Op::URem: return z3::ite(right == 0, left, z3::urem(left, right));
  default: return z3::ite(right == 0, left, z3::srem(left, right));
  }
}

z3::expr countOnes(const z3::expr& bits) {
  const unsigned width = widthOf(bits);
  const unsigned countWidth = llvm::bit_width(width);
  z3::expr count = bits.ctx().bv_val(0, countWidth);
  for (unsigned bit = 0; bit < width; ++bit)
    replace(count, count + z3::zext(bits.extract(bit, bit), countWidth - 1));
  return z3::zext(count, width - countWidth);
}

z3::expr countZeros(const z3::expr& bits, bool fromTop) {
  const unsigned width = widthOf(bits);
  z3::expr count = bits.ctx().bv_val(width, width);
  for (unsigned distance = width; distance-- > 0;) {
    const unsigned bit = fromTop ? width - 1 - distance : distance;
    replace(count, z3::ite(bits.extract(bit, bit) == 1, bits.ctx().bv_val(distance, width), count));
  }
  return count;
}

/// Z3's own signed overflow predicates differ between its versions, so this spells it out.
z3::expr signedProductOverflows(const z3::expr& left, const z3::expr& right) {
  const unsigned width = widthOf(left);
  const z3::expr product = z3::sext(left, width) * z3::sext(right, width);
  return product != z3::sext(product.extract(width - 1, 0), width);
}

} // namespace

z3::expr Z3Translator::operator()(Term term) {
  visitBottomUp(
      term, [&](Term part) { return results_.contains(part); },
      [&](Term part) { results_.try_emplace(part, translate(part)); });
  return resultOf(term);
}

z3::sort Z3Translator::sortOf(Term term) const {
  return term.width() == 1 ? context_.bool_sort() : context_.bv_sort(term.width());
}

z3::expr Z3Translator::numeral(const APInt& value) const {
  if (value.getBitWidth() == 1)
    return context_.bool_val(value.isOne());
  return context_.bv_val(llvm::toString(value, 10, /*Signed=*/false).c_str(), value.getBitWidth());
}

z3::expr Z3Translator::bitsOf(Term term) const {
  return term.width() == 1 ? asBit(resultOf(term)) : resultOf(term);
}

z3::expr Z3Translator::apply(Term application) {
  z3::sort_vector domain(context_);
  z3::expr_vector arguments(context_);
  for (Term operand : application.operands()) {
    domain.push_back(sortOf(operand));
    arguments.push_back(resultOf(operand));
  }
  symbols_.push_back(application);
  const z3::symbol name = context_.int_symbol(static_cast<int>(application.parameter()));
  return context_.function(name, domain, sortOf(application))(arguments);
}

z3::expr Z3Translator::translate(Term term) {
  if (isFloatOp(term.op())) {
    if (!canLowerFloat(term))
      throw z3::exception("a float operation has no circuit");
    return (*this)(lowerFloat(term));
  }
  const auto operand = [&](unsigned index) { return resultOf(term[index]); };
  switch (term.op()) {
  case Op::Constant: return numeral(term.value());
  case Op::Variable:
  case Op::Apply: return apply(term);
  case Op::Eq: return operand(0) == operand(1);
  case Op::Ite: return z3::ite(operand(0), operand(1), operand(2));
  case Op::Not: return term.width() == 1 ? !operand(0) : bitwise(Z3_mk_bvnot, operand(0));
  case Op::And:
    return term.width() == 1 ? operand(0) && operand(1)
                             : bitwise(Z3_mk_bvand, operand(0), operand(1));
  case Op::Or:
    return term.width() == 1 ? operand(0) || operand(1)
                             : bitwise(Z3_mk_bvor, operand(0), operand(1));
  case Op::Xor:
    return term.width() == 1 ? operand(0) != operand(1)
                             : bitwise(Z3_mk_bvxor, operand(0), operand(1));
  default: break;
  }
  const z3::expr result = translateBits(term);
  return term.width() == 1 && !result.is_bool() ? result == context_.bv_val(1, 1) : result;
}

z3::expr Z3Translator::translateBits(Term term) {
  const z3::expr left = bitsOf(term[0]);
  const z3::expr right = bitsOf(term.operands().back());
  switch (term.op()) {
  case Op::Add: return left + right;
  case Op::Sub: return left - right;
  case Op::Mul: return left * right;
  case Op::UDiv:
  case Op::SDiv:
  case Op::URem:
  case Op::SRem: return divide(term.op(), left, right);
  case Op::Shl: return z3::shl(left, right);
  case Op::LShr: return z3::lshr(left, right);
  case Op::AShr: return z3::ashr(left, right);
  case Op::Ult: return z3::ult(left, right);
  case Op::Slt: return left < right;
  case Op::UMulOverflow: return !z3::bvmul_no_overflow(left, right, /*is_signed=*/false);
  case Op::SMulOverflow: return signedProductOverflows(left, right);
  case Op::Extract: return left.extract(term.parameter() + term.width() - 1, term.parameter());
  case Op::Concat: return z3::concat(left, right);
  case Op::SignExtend: return z3::sext(left, term.width() - term[0].width());
  case Op::PopCount: return countOnes(left);
  case Op::LeadingZeros: return countZeros(left, /*fromTop=*/true);
  case Op::TrailingZeros: return countZeros(left, /*fromTop=*/false);
  default: llvm_unreachable("translated elsewhere");
  }
}

Model Z3Translator::readBack(const z3::model& found) const {
  return modelOf(symbols_, [&](Term term) {
    return numberIn(found.eval(resultOf(term), /*model_completion=*/true), term.width());
  });
}

} // namespace assay
