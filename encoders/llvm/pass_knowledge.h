#pragma once

#include "encoders/llvm/intrinsics.h"
#include "encoders/llvm/surroundings.h"

namespace assay {

/// LLVM may know more of a callee than its attributes say, and then a difference proves nothing.
void noteWhatPassesKnow(const IntrinsicCall& read, const Call& call, const CallSites::Group& group);

} // namespace assay
