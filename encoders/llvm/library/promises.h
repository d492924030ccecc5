#pragma once

#include "encoders/llvm/intrinsics.h"

namespace assay {

/// For a call whose meaning a table gives, and so takes no notice of promises. One of those, on the
/// call or its callee, that is not true of the function may be broken, depending on the arguments.
void checkPromises(const IntrinsicCall& call);

} // namespace assay
