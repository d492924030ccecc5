#pragma once

/// What a function's signature and its attributes mean on entry and on return.

#include "encoders/llvm/frame.h"

namespace assay {

/// Throws NotModelled unless callers of `source` could call `target` in the same way.
void checkInterchangeable(const llvm::Function& source, const llvm::Function& target);

/// One input for each argument of the source.
std::vector<Input> makeArguments(const Frame& source);

void receiveArguments(Frame& frame, llvm::ArrayRef<Input> inputs);

/// What the caller gets from a `ret` of `operand`, which is null for `ret void`.
Value returnValue(Frame& frame, const llvm::Value* operand);

} // namespace assay
