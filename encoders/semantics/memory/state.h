#pragma once

#include "encoders/semantics/memory/block.h"

namespace assay {

/// What one side has done so far, on one path. It flows along the edges as the values of phis do.
struct MemoryState {
  Time time = 0;
  Captures captures;
  Term running;
  Term lastEffect; ///< An epoch.
  Term lastFree;   ///< The epoch of the last call that may have freed memory.
  Term thrown;     ///< The exception on the way to a handler, or null.
};

/// A state, and when control comes with it.
using StateArm = std::pair<Term, MemoryState>;

} // namespace assay
