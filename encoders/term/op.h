#pragma once

#include <cstdint>

namespace assay {

/// Every term is a bit vector, and a condition is one bit wide. Each operation is total: division
/// and shifts follow SMT-LIB, and poison and UB are separate terms that the semantics build.
enum class Op : std::uint8_t {
  Constant,
  Variable,
  Apply, ///< An uninterpreted function of the operands.

  Not,
  And,
  Or,
  Xor,
  Add,
  Sub,
  Mul,
  UDiv, ///< All ones for a zero divisor.
  SDiv, ///< For a zero divisor, 1 if the dividend is negative, else -1.
  URem, ///< The dividend for a zero divisor.
  SRem, ///< The dividend for a zero divisor.
  Shl,  ///< Shifts by the width or more leave only zeros, or copies of the sign.
  LShr,
  AShr,

  Eq,
  Ult,
  Slt,
  UMulOverflow,
  SMulOverflow,
  Ite,

  Extract, ///< The parameter is the lowest bit taken.
  Concat,  ///< The first operand is the high part. Zero extension is a Concat with zeros.
  SignExtend,
  PopCount,
  LeadingZeros, ///< The width for a zero operand, as is TrailingZeros.
  TrailingZeros,

  // IEEE 754 on bit patterns, rounding to nearest even; the parameter is a FloatParameter. A NaN
  // result is always the positive quiet NaN with no payload.
  FAdd,
  FMul,
  FDiv,
  FRem, ///< C's fmod.
  FMulAdd,
  FSqrt,
  FRoundToIntegral,
  FConvert,
  FFromSigned,
  FFromUnsigned,
  FToSigned, ///< Rounds toward zero and saturates; NaN gives 0. So does FToUnsigned.
  FToUnsigned,
};

constexpr bool isFloatOp(Op op) { return op >= Op::FAdd; }

/// Whether the first two operands may be exchanged.
constexpr bool isCommutative(Op op) {
  switch (op) {
  case Op::And:
  case Op::Or:
  case Op::Xor:
  case Op::Add:
  case Op::Mul:
  case Op::Eq:
  case Op::UMulOverflow:
  case Op::SMulOverflow:
  case Op::FAdd:
  case Op::FMul:
  case Op::FMulAdd: return true;
  default: return false;
  }
}

} // namespace assay
