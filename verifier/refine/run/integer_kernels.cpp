#include "verifier/refine/run/kernels.h"

#include <llvm/Support/MathExtras.h>

#include <bit>

namespace assay {
namespace {

/// Arithmetic on the low `width` bits of words.
struct Bits {
  explicit Bits(unsigned width) : width(width), mask(topWordMask(width)) {}

  std::int64_t toSigned(Word value) const { return llvm::SignExtend64(value, width); }
  bool isNegative(Word value) const { return (value >> (width - 1)) != 0; }
  Word negateIf(bool condition, Word value) const { return condition ? -value & mask : value; }
  Word magnitude(Word value) const { return negateIf(isNegative(value), value); }

  Word udiv(Word a, Word b) const { return b == 0 ? mask : a / b; }
  static Word urem(Word a, Word b) { return b == 0 ? a : a % b; }
  Word sdiv(Word a, Word b) const {
    return negateIf(isNegative(a ^ b), udiv(magnitude(a), magnitude(b)));
  }
  Word srem(Word a, Word b) const {
    return negateIf(isNegative(a), urem(magnitude(a), magnitude(b)));
  }

  bool umulOverflows(Word a, Word b) const {
    Word product = 0;
    return __builtin_mul_overflow(a, b, &product) || product > mask;
  }
  bool smulOverflows(Word a, Word b) const {
    std::int64_t product = 0;
    return __builtin_mul_overflow(toSigned(a), toSigned(b), &product) ||
           product != toSigned(product);
  }

  Word width;
  Word mask;
};

} // namespace

// With internal linkage, Clang 22 omits the inline constructors that only the clones use.
ASSAY_VECTORISED void dispatchInteger(Term term, const KernelRows& rows) {
  const Bits in(term.operands().back().width());
  const Word mask = topWordMask(term.width());
  const Word low = term.parameter();
  switch (term.op()) {
  case Op::Not: return rows.map([=](Word a) { return a ^ mask; });
  case Op::And: return rows.map([](Word a, Word b) { return a & b; });
  case Op::Or: return rows.map([](Word a, Word b) { return a | b; });
  case Op::Xor: return rows.map([](Word a, Word b) { return a ^ b; });
  case Op::Add: return rows.map([=](Word a, Word b) { return (a + b) & mask; });
  case Op::Sub: return rows.map([=](Word a, Word b) { return (a - b) & mask; });
  case Op::Mul: return rows.map([=](Word a, Word b) { return (a * b) & mask; });
  case Op::UDiv: return rows.map([=](Word a, Word b) { return in.udiv(a, b); });
  case Op::SDiv: return rows.map([=](Word a, Word b) { return in.sdiv(a, b); });
  case Op::URem: return rows.map([](Word a, Word b) { return Bits::urem(a, b); });
  case Op::SRem: return rows.map([=](Word a, Word b) { return in.srem(a, b); });
  case Op::Shl: return rows.map([=](Word a, Word b) { return b < in.width ? (a << b) & mask : 0; });
  case Op::LShr: return rows.map([=](Word a, Word b) { return b < in.width ? a >> b : 0; });
  case Op::AShr:
    return rows.map(
        [=](Word a, Word b) { return (in.toSigned(a) >> std::min(b, in.width - 1)) & mask; });
  case Op::Eq: return rows.map([](Word a, Word b) { return a == b; });
  case Op::Ult: return rows.map([](Word a, Word b) { return a < b; });
  case Op::Slt: return rows.map([=](Word a, Word b) { return in.toSigned(a) < in.toSigned(b); });
  case Op::UMulOverflow: return rows.map([=](Word a, Word b) { return in.umulOverflows(a, b); });
  case Op::SMulOverflow: return rows.map([=](Word a, Word b) { return in.smulOverflows(a, b); });
  case Op::Ite: return rows.map([](Word a, Word b, Word c) { return a != 0 ? b : c; });
  case Op::Extract: return rows.map([=](Word a) { return (a >> low) & mask; });
  case Op::Concat: return rows.map([=](Word a, Word b) { return a << in.width | b; });
  case Op::SignExtend: return rows.map([=](Word a) { return in.toSigned(a) & mask; });
  case Op::PopCount: return rows.map([](Word a) { return std::popcount(a); });
  case Op::LeadingZeros: return rows.map([=](Word a) { return in.width - std::bit_width(a); });
  case Op::TrailingZeros: return rows.map([=](Word a) { return std::countr_zero(a | ~mask); });
  default: llvm_unreachable("not an integer operation");
  }
}

void runIntegerKernel(Term term, const KernelRows& rows) { dispatchInteger(term, rows); }

} // namespace assay
