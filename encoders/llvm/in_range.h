#pragma once

#include "encoders/llvm/frame.h"

namespace assay {

/// `inrange` on a constant address makes an access outside the range UB. The terms leave that out,
/// so the target may only name ranges that the source names.
void checkNewRanges(const Frame& target);

/// A source that may break a range is not refuted.
void noteRanges(const Frame& source);

} // namespace assay
