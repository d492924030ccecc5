#pragma once

#include "encoders/llvm/frame.h"
#include "encoders/semantics/float/float_ops.h"

namespace llvm {
class Instruction;
} // namespace llvm

namespace assay {

FastMath flagsOn(const llvm::Instruction& instruction);

/// The function's denormal mode for a format.
Denormals denormalsOf(const Frame& frame, FloatFormat format);
bool flushesSubnormals(const Frame& frame, FloatFormat format);

/// Operations on the lanes of `type`, under the instruction's flags and the function's modes.
FloatOps floatOpsFor(const Frame& frame, const llvm::Instruction& instruction, const Type& type);
/// The same under other flags than the instruction's.
FloatOps floatOpsFor(const Frame& frame, const llvm::Instruction& instruction, const Type& type,
                     FastMath flags);

/// Applies the fast-math flags, if any, of an instruction that only hands a float on: a select, a
/// phi, or a call.
Value applyFastMathFlags(const Frame& frame, const llvm::Instruction& instruction, Value value);

} // namespace assay
