#pragma once

/// The parts of the C library that are first taken as unknown functions, since most passes leave
/// their calls alone, and get their meaning if that shows a difference.

#include "encoders/llvm/intrinsics.h"
#include "encoders/llvm/surroundings.h"

namespace assay {

// For a call of a library function. Null if it has no meaning here.
const IntrinsicRow* findMathFunction(const Frame& frame, const llvm::CallBase& call);
const IntrinsicRow* findStringFunction(const Frame& frame, const llvm::CallBase& call,
                                       llvm::LibFunc function);

/// Where `when` holds, the call has an effect that neither frees nor unwinds. Effects with one name
/// and equal arguments are the same. `when` mentions no read.
void affectIf(const IntrinsicCall& call, Term when, const std::string& name,
              std::vector<Value> arguments, Conduct conduct);

} // namespace assay
