#pragma once

#include "encoders/llvm/control_flow.h"

namespace assay {

/// Encodes trip after trip until no edge leads back to the header, or up to the side's bound.
void unroll(BodyEncoder& body, const Loop& loop);

} // namespace assay
