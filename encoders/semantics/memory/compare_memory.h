#pragma once

#include "encoders/semantics/memory/memory.h"
#include "encoders/semantics/obligation.h"

namespace assay {

/// One side's memory at one point.
struct MemoryView {
  Memory* memory;
  MemoryState state;
};

/// What the outside can look at.
struct Sight {
  bool seesShared = false;         ///< All that is not separate, and what is captured.
  std::vector<Target> blocks = {}; ///< Further blocks, of the source.
  bool seesStack = true;           ///< Not once the function has ended.
};

/// Adds the observations which say that, while `when` holds, what is in sight of the target's
/// memory refines the source's. `occasion` reads like "on return".
void compareMemory(const MemoryView& source, const MemoryView& target, const Sight& sight,
                   Term when, const std::string& occasion, std::vector<Observation>& observations);

/// Adds an observation of a lane, unless both sides plainly agree.
void observe(World& world, Observation seen, std::vector<Observation>& observations);

} // namespace assay
