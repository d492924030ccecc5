#pragma once

#include "encoders/semantics/loops/footprint.h"
#include "encoders/semantics/memory/memory.h"

#include <llvm/ADT/DenseSet.h>

namespace assay {

/// Made at the start of a trip.
class FootprintFinder {
public:
  explicit FootprintFinder(Memory& memory);

  /// Adds what has happened on the ways from the start to here. Throws NotModelled if a block from
  /// before the loop is born or dies.
  void addTo(Footprint& footprint);

  /// Whether the block was allocated in this trip.
  bool isNew(const Block& block) const {
    return block.isSeparate && !separateBefore_.contains(&block);
  }

private:
  void addCaptures(const MemoryState& now, Footprint& footprint) const;
  void addWrite(const Write& write, Footprint& footprint) const;
  void addLedgerEntry(const Block& ledger, Footprint& footprint) const;
  bool isDeadBetweenTrips(Block& block) const;

  Memory& memory_;
  MemoryState start_;
  llvm::DenseSet<const Block*> separateBefore_;
};

} // namespace assay
