#pragma once

#include "encoders/arm/complex.h"

#include <llvm/IR/FMF.h>

namespace llvm {
class Value;
} // namespace llvm

namespace assay::complex {

/// A vector of real parts and one of imaginary parts.
using Parts = std::pair<llvm::Value*, llvm::Value*>;

/// One way to compute a vector of interleaved complex numbers.
struct Node {
  enum class Kind : std::uint8_t {
    Whole,       ///< `whole`, from which the parts were taken.
    Joined,      ///< The parts as they are, interleaved.
    Lanewise,    ///< `opcode` on the operands.
    RotatedAdd,  ///< The first operand plus the rotated second.
    HalfProduct, ///< ComplexOps::multiply on two operands, added to the third if there is one.
  };

  Kind kind;
  /// What the node computes, or is a step towards.
  Parts parts;
  llvm::SmallVector<const Node*, 3> operands = {};
  arm::Rotation rotation = arm::Rotation::By0;
  unsigned opcode = 0;
  llvm::FastMathFlags flags = {};
  llvm::Value* whole = nullptr;
  /// Larger than that of each operand.
  unsigned number = 0;

  bool computes() const { return !operands.empty(); }
};

} // namespace assay::complex
