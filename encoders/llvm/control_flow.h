#pragma once

#include "encoders/llvm/frame.h"

namespace assay {

/// Encodes every reachable block of the frame's function, whose arguments are defined, and gives
/// the value that it returns.
Value encodeBody(Frame& frame);

} // namespace assay
