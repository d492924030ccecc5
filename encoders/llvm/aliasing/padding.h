#pragma once

#include "encoders/llvm/frame.h"

namespace llvm {
class Instruction;
} // namespace llvm

namespace assay {

/// A copy need not preserve what its `!tbaa.struct` leaves out, so those bytes become undef.
/// Call it when the instruction is encoded; `firstTouch` is where its part of the log starts.
void discardPadding(const Frame& frame, const llvm::Instruction& instruction,
                    std::size_t firstTouch);

} // namespace assay
