#pragma once

#include "encoders/term/op.h"

#include <llvm/ADT/APInt.h>
#include <llvm/ADT/ArrayRef.h>

namespace assay {

/// The reference meaning of every operation but Constant, Variable and Apply. Constant folding and
/// replay use it directly, and tests hold every other evaluator and solver to it.
llvm::APInt compute(Op op, unsigned width, std::uint32_t parameter,
                    llvm::ArrayRef<llvm::APInt> operands);

/// The part of `compute` for float operations.
llvm::APInt computeFloat(Op op, unsigned width, std::uint32_t parameter,
                         llvm::ArrayRef<llvm::APInt> operands);

} // namespace assay
