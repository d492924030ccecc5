#pragma once

#include "encoders/llvm/frame.h"

namespace assay {

/// `llvm.loop.parallel_accesses` promises that trips do not depend on each other. That is not
/// checked, so a target may have it only if the source does, and then it is a stated assumption.
void noteParallelLoops(Frame& frame);

} // namespace assay
