#pragma once

#include "encoders/llvm/intrinsics.h"

namespace assay {

/// The result of a call under its fast-math flags. `row` is null for an unknown function.
Value encodeUnderFlags(const IntrinsicRow* row, IntrinsicCall& call);

} // namespace assay
