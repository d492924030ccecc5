#pragma once

/// What a function's promises about its pointer arguments mean for the run as a whole.

#include "encoders/semantics/memory/memory.h"

namespace assay {

/// Those that the source promises to be exclusive.
std::vector<Block*> exclusiveArgumentsOf(Memory& memory);

/// Adds the UB of accesses that conflict over an exclusive argument. Call it when both sides are
/// encoded.
void checkExclusiveArguments(Memory& source, Memory& target);

/// Poisons what was written through the arguments that are dead when the function ends this way.
void discardDeadArguments(Memory& memory, bool unwinds);

} // namespace assay
