#pragma once

#include "encoders/semantics/float/float_ops.h"

namespace assay {

/// The ways in which a reduction combines floats.
enum class FloatReduction : std::uint8_t { Add, Mul, MinNum, MaxNum, Minimum, Maximum };

Lane combine(const FloatOps& ops, FloatReduction kind, Lane left, Lane right);

/// Sums and products go from the first lane to the last; the others have no order.
Lane reduce(const FloatOps& ops, FloatReduction kind, llvm::ArrayRef<Lane> lanes);

/// C's `fmin` and MLIR's `minnumf` may return either of two zeros, and not just the `ordered` one.
Lane withEitherZero(Execution& execution, Lane ordered, llvm::ArrayRef<Lane> operands);

/// What stands in for a lane that is masked off. The flags do not make it poison.
Lane neutralOf(Graph& graph, FloatFormat format, FloatReduction kind, FastMath flags);

} // namespace assay
