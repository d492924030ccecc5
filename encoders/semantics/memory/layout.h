#pragma once

#include "encoders/semantics/memory/memory.h"

namespace assay {

/// What is true of where one side's blocks lie: none wraps or holds null, two that are alive at
/// once are apart, and one provenance means one block. While guessing, only what concerns one
/// known block is said.
std::vector<Term> layoutFacts(Memory& memory);

/// That no block covers a certain small part of the address space. Without it, the surroundings
/// could leave the source just one place for a block of its own.
Term leavesRoom(Memory& memory);

/// Which local blocks of two sides stand for each other, as seen in a first encoding of both.
struct BlockPairing {
  std::vector<Placement> source;
  std::vector<Placement> target;
  bool isAmbiguous = false; ///< Another pairing is as plausible.
};

/// Empty if no block needs a counterpart.
std::optional<BlockPairing> pairLocals(Blocks& source, Blocks& target);

/// The blocks as counterexamples name them.
std::vector<NamedBlock> namedBlocks(Memory& memory);

} // namespace assay
