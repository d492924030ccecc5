#pragma once

#include "encoders/llvm/frame.h"

namespace llvm {
class AtomicRMWInst;
} // namespace llvm

namespace assay {

/// Whether to describe an update by what it stores, whatever its operation.
bool isComparedByValue(const Frame& frame, const llvm::AtomicRMWInst& update);
/// What it stores over an arbitrary old value, which both sides share.
Value storedBy(const Frame& frame, const llvm::AtomicRMWInst& update, const Value& operand);

} // namespace assay
