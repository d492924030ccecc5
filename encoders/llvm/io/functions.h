#pragma once

/// What C and POSIX say of their functions for input and output, which stay uninterpreted. Passes
/// add attributes for these facts, and know no others.

#include "encoders/llvm/intrinsics.h"
#include "encoders/semantics/calls/call.h"

namespace assay {

bool isIoFunction(llvm::LibFunc function);
/// Whether passes turn calls of it into calls of others that print the same.
bool isOutputFunction(llvm::LibFunc function);

/// Takes out of a call's conduct what the function never does.
void restrictIoConduct(llvm::LibFunc function, Conduct& conduct);

/// Adds the UB of arguments that the function does not take.
void checkIoArguments(llvm::LibFunc function, IntrinsicCall& call);

} // namespace assay
