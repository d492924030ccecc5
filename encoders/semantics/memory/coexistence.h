#pragma once

#include "encoders/semantics/memory/compare_memory.h"

namespace assay {

/// The source is taken to put a local block where the target has its counterpart. That may be no
/// place for it if the target's is smaller, or dies before another block takes its addresses. Adds
/// the observations that rule this out where the function looks at the address.
void requireRoomAsInTarget(Memory& source, Memory& target, std::vector<Observation>& observations);

} // namespace assay
