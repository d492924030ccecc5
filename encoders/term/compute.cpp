#include "encoders/term/compute.h"

#include <llvm/Support/ErrorHandling.h>

namespace assay {
namespace {

using llvm::APInt;

APInt truth(bool value) { return {1, value ? 1U : 0U}; }

APInt computeBinary(Op op, const APInt& left, const APInt& right) {
  const unsigned width = left.getBitWidth();
  bool overflows = false;
  switch (op) {
  case Op::And: return left & right;
  case Op::Or: return left | right;
  case Op::Xor: return left ^ right;
  case Op::Add: return left + right;
  case Op::Sub: return left - right;
  case Op::Mul: return left * right;
  case Op::UDiv: return right.isZero() ? APInt::getAllOnes(width) : left.udiv(right);
  case Op::SDiv:
    if (right.isZero())
      return left.isNegative() ? APInt(width, 1) : APInt::getAllOnes(width);
    return left.sdiv(right);
  case Op::URem: return right.isZero() ? left : left.urem(right);
  case Op::SRem: return right.isZero() ? left : left.srem(right);
  case Op::Shl: return left.shl(right);
  case Op::LShr: return left.lshr(right);
  case Op::AShr: return left.ashr(right);
  case Op::Eq: return truth(left == right);
  case Op::Ult: return truth(left.ult(right));
  case Op::Slt: return truth(left.slt(right));
  case Op::UMulOverflow: (void)left.umul_ov(right, overflows); return truth(overflows);
  case Op::SMulOverflow: (void)left.smul_ov(right, overflows); return truth(overflows);
  case Op::Concat: return left.concat(right);
  default: llvm_unreachable("not a binary operation");
  }
}

} // namespace

APInt compute(Op op, unsigned width, std::uint32_t parameter, llvm::ArrayRef<APInt> operands) {
  if (isFloatOp(op))
    return computeFloat(op, width, parameter, operands);
  const APInt& first = operands[0];
  switch (op) {
  case Op::Not: return ~first;
  case Op::Ite: return operands[first.isZero() ? 2 : 1];
  case Op::Extract: return first.extractBits(width, parameter);
  case Op::SignExtend: return first.sext(width);
  case Op::PopCount: return {width, first.popcount()};
  case Op::LeadingZeros: return {width, first.countl_zero()};
  case Op::TrailingZeros: return {width, first.countr_zero()};
  default: return computeBinary(op, first, operands[1]);
  }
}

} // namespace assay
