#pragma once

/// Instructions that the outside sees or takes part in, other than plain calls.

#include "encoders/llvm/surroundings.h"

namespace llvm {
class InvokeInst;
class LandingPadInst;
} // namespace llvm

namespace assay {

/// A volatile access is an effect with its address and `values`. What it reads comes from outside.
Value encodeVolatile(Frame& frame, const llvm::Instruction& instruction, const MemoryAccess& access,
                     std::vector<Value> values);

/// An instruction, such as an atomic one, that is taken as a call which may touch all memory. That
/// proves only what leaves it unchanged.
Value encodeOpaque(Frame& frame, const llvm::Instruction& instruction);

/// Whether it is a landing pad with `catch ptr null`, or with a filter that lets no type through.
bool catchesAll(const llvm::Instruction& instruction);
/// Whether it is a landing pad that is entered only if something further up catches the exception.
bool cleansUp(const llvm::Instruction& instruction);

/// When a landing pad takes an exception.
Term catches(Frame& frame, const llvm::LandingPadInst& pad, Term exception);
Value encodeLandingPad(Frame& frame, const llvm::Instruction& instruction);
void encodeResume(Frame& frame, const llvm::Instruction& instruction);

} // namespace assay
