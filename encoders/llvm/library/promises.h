#pragma once

#include "encoders/llvm/frame.h"

namespace llvm {
class CallBase;
} // namespace llvm

namespace assay {

/// For a call of the target whose meaning a table gives, and so takes no notice of promises. Each
/// of those, on the call or its callee, must be true of the function, or made by the source too.
void checkNewPromises(const Frame& target, const llvm::CallBase& site);

} // namespace assay
