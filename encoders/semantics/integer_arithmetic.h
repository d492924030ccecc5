#pragma once

/// Operations on two integers of one width. Here and in the other integer files, operands come from
/// Execution::use, and a poison operand makes the result poison.

#include "encoders/semantics/execution.h"

namespace assay {

enum class IntegerOp : std::uint8_t {
  Add,
  Sub,
  Mul,
  UDiv,
  SDiv,
  URem,
  SRem,
  Shl, ///< Every shift by the width or more is poison.
  LShr,
  AShr,
  And,
  Or,
  Xor,
  UMin,
  UMax,
  SMin,
  SMax,
  CarrylessMul,
};

enum class Signedness : std::uint8_t { Unsigned, Signed };

/// Promises about an operation. The result is poison where one is broken.
struct IntegerFlags {
  bool noUnsignedWrap = false; ///< Add, Sub, Mul, Shl and truncation.
  bool noSignedWrap = false;
  bool exact = false;    ///< UDiv, SDiv, LShr and AShr.
  bool disjoint = false; ///< Or.
};

/// The operation on each lane, with the UB of division. `name` is the result's, for messages.
Value integerOperation(Execution& execution, IntegerOp op, IntegerFlags flags, const Value& left,
                       const Value& right, const std::string& name);

/// Add, Sub or Mul: a struct of the wrapped result and of whether it overflowed.
Value withOverflow(IntegerOp op, Signedness signedness, const Value& left, const Value& right);

/// Add, Sub or Shl, clamped to the range of the type.
Lane saturating(IntegerOp op, Signedness signedness, Lane left, Lane right);

/// Combines the lanes of a vector with an operation that is associative and never UB.
Lane reduce(IntegerOp op, llvm::ArrayRef<Lane> lanes);

} // namespace assay
