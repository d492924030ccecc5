/// Each operation is computed on mathematical integers, and then asked whether the answer fits.

#include "scalars.h"

#include "lanes.h"

#include <llvm/IR/IntrinsicInst.h>

#include <bit>

namespace assay::fuzz {
namespace {

using llvm::Instruction;
using Number = __int128;
using Result = std::optional<Number>;
constexpr std::nullopt_t poison = std::nullopt;

/// An operand, read as unsigned and as signed.
struct Operand {
  Number u = 0;
  Number s = 0;
};

/// The numbers of one width.
struct Range {
  unsigned width;

  Number count() const { return Number{1} << width; }
  Number clampUnsigned(Number number) const { return std::clamp<Number>(number, 0, count() - 1); }
  Number clampSigned(Number number) const {
    return std::clamp(number, -count() / 2, count() / 2 - 1);
  }
};

/// An operation that has an unsigned and a signed answer, and flags that say that they fit.
Result wrapping(const Instruction& instruction, Range range, Number asUnsigned, Number asSigned) {
  if ((instruction.hasNoUnsignedWrap() && range.clampUnsigned(asUnsigned) != asUnsigned) ||
      (instruction.hasNoSignedWrap() && range.clampSigned(asSigned) != asSigned))
    return poison;
  return asSigned;
}

Result compare(const llvm::ICmpInst& comparison, Operand a, Operand b) {
  if (comparison.hasSameSign() && (a.s < 0) != (b.s < 0))
    return poison;
  switch (comparison.getPredicate()) {
  case llvm::CmpInst::ICMP_EQ: return a.u == b.u;
  case llvm::CmpInst::ICMP_NE: return a.u != b.u;
  case llvm::CmpInst::ICMP_ULT: return a.u < b.u;
  case llvm::CmpInst::ICMP_ULE: return a.u <= b.u;
  case llvm::CmpInst::ICMP_UGT: return a.u > b.u;
  case llvm::CmpInst::ICMP_UGE: return a.u >= b.u;
  case llvm::CmpInst::ICMP_SLT: return a.s < b.s;
  case llvm::CmpInst::ICMP_SLE: return a.s <= b.s;
  case llvm::CmpInst::ICMP_SGT: return a.s > b.s;
  default: return a.s >= b.s;
  }
}

Result intrinsic(const llvm::IntrinsicInst& call, Range range, Operand a, Operand b, Operand c) {
  const auto bits = static_cast<std::uint64_t>(a.u);
  const unsigned width = range.width;
  switch (call.getIntrinsicID()) {
  case llvm::Intrinsic::umin: return std::min(a.u, b.u);
  case llvm::Intrinsic::umax: return std::max(a.u, b.u);
  case llvm::Intrinsic::smin: return std::min(a.s, b.s);
  case llvm::Intrinsic::smax: return std::max(a.s, b.s);
  case llvm::Intrinsic::uadd_sat: return range.clampUnsigned(a.u + b.u);
  case llvm::Intrinsic::usub_sat: return range.clampUnsigned(a.u - b.u);
  case llvm::Intrinsic::sadd_sat: return range.clampSigned(a.s + b.s);
  case llvm::Intrinsic::ssub_sat: return range.clampSigned(a.s - b.s);
  case llvm::Intrinsic::ucmp: return (a.u > b.u) - (a.u < b.u);
  case llvm::Intrinsic::scmp: return (a.s > b.s) - (a.s < b.s);
  case llvm::Intrinsic::abs:
    return b.u != 0 && a.s == -range.count() / 2 ? poison : Result(std::max(a.s, -a.s));
  case llvm::Intrinsic::ctpop: return std::popcount(bits);
  case llvm::Intrinsic::ctlz:
    return b.u != 0 && bits == 0 ? poison : Result(width - std::bit_width(bits));
  case llvm::Intrinsic::cttz:
    return b.u != 0 && bits == 0 ? poison : Result(bits == 0 ? width : std::countr_zero(bits));
  case llvm::Intrinsic::fshl: return a.u << c.u % width | b.u >> (width - c.u % width);
  case llvm::Intrinsic::fshr: return a.u << (width - c.u % width) | b.u >> c.u % width;
  default: throw Unclear{"an intrinsic"};
  }
}

Result exactly(const Instruction& instruction, Number quotient, Number remainder) {
  return instruction.isExact() && remainder != 0 ? poison : Result(quotient);
}

Result meaningOf(const Instruction& instruction, Range range, Operand a, Operand b, Operand c) {
  if (instruction.isShift() && b.u >= range.width)
    return poison;
  switch (instruction.getOpcode()) {
  case Instruction::Add: return wrapping(instruction, range, a.u + b.u, a.s + b.s);
  case Instruction::Sub: return wrapping(instruction, range, a.u - b.u, a.s - b.s);
  case Instruction::Mul:
    // The product of two 64-bit numbers may not fit, and is then too large anyway.
    return wrapping(instruction, range, a.u >> 32 != 0 && b.u >> 32 != 0 ? -1 : a.u * b.u,
                    a.s * b.s);
  case Instruction::Shl: return wrapping(instruction, range, a.u << b.u, a.s << b.u);
  case Instruction::LShr: return exactly(instruction, a.u >> b.u, a.u % (Number{1} << b.u));
  case Instruction::AShr: return exactly(instruction, a.s >> b.u, a.u % (Number{1} << b.u));
  case Instruction::UDiv: return exactly(instruction, a.u / b.u, a.u % b.u);
  case Instruction::SDiv: return exactly(instruction, a.s / b.s, a.s % b.s);
  case Instruction::URem: return a.u % b.u;
  case Instruction::SRem: return a.s % b.s;
  case Instruction::And: return a.u & b.u;
  case Instruction::Xor: return a.u ^ b.u;
  case Instruction::Or:
    return cast<llvm::PossiblyDisjointInst>(instruction).isDisjoint() && (a.u & b.u) != 0
               ? poison
               : Result(a.u | b.u);
  case Instruction::Trunc: return wrapping(instruction, range, a.u, a.s);
  case Instruction::ZExt: return instruction.hasNonNeg() && a.s < 0 ? poison : Result(a.u);
  case Instruction::SExt: return a.s;
  case Instruction::ICmp: return compare(cast<llvm::ICmpInst>(instruction), a, b);
  default: break;
  }
  if (const auto* call = dyn_cast<llvm::IntrinsicInst>(&instruction))
    return intrinsic(*call, range, a, b, c);
  throw Unclear{"an instruction"};
}

} // namespace

std::int64_t signedOf(std::uint64_t bits, unsigned width) {
  return llvm::SignExtend64(bits, width);
}

std::optional<std::uint64_t> compute(const Instruction& instruction,
                                     llvm::ArrayRef<std::uint64_t> operands) {
  std::array<Operand, 3> read;
  const unsigned operandWidth = instruction.getOperand(0)->getType()->getScalarSizeInBits();
  const Range range{instruction.getType()->getScalarSizeInBits()};
  if (operandWidth == 0 || operandWidth > 64 || range.width == 0 || range.width > 64 ||
      operands.size() > read.size())
    throw Unclear{"a type"};
  for (auto [operand, bits] : llvm::zip(read, operands))
    operand = {bits, signedOf(bits, operandWidth)};
  const Result result = meaningOf(instruction, range, read[0], read[1], read[2]);
  if (!result)
    return poison;
  return static_cast<std::uint64_t>(*result & (range.count() - 1));
}

} // namespace assay::fuzz
