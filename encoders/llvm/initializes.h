#pragma once

#include "encoders/llvm/frame.h"
#include "encoders/semantics/input.h"

namespace assay {

/// Gives `initializes` on the arguments of both sides its meaning, once their bodies are encoded.
void compareInitialised(const Frame& source, const Frame& target, llvm::ArrayRef<Input> inputs);

} // namespace assay
