#pragma once

#include "encoders/llvm/frame.h"

namespace llvm {
class AtomicRMWInst;
class Instruction;
} // namespace llvm

namespace assay {

/// Whether the target is at least as atomic as the source, as far as counting can tell. If so, the
/// verdict says that other threads are left out.
bool keepsAtomicity(const Frame& frame);

/// Whether to encode an atomic load or store as a plain one.
bool actsAsPlain(const Frame& frame, const llvm::Instruction& access);

/// Whether to describe an update by what it stores, whatever its operation.
bool isComparedByValue(const Frame& frame, const llvm::AtomicRMWInst& update);
/// What it stores over an arbitrary old value, which both sides share.
Value storedBy(const Frame& frame, const llvm::AtomicRMWInst& update, const Value& operand);

} // namespace assay
