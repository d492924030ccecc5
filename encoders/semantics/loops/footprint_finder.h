#pragma once

#include "encoders/semantics/loops/footprint.h"
#include "encoders/semantics/memory/memory.h"

namespace assay {

/// Made at the start of a trip.
class FootprintFinder {
public:
  explicit FootprintFinder(Memory& memory);

  /// Adds what has happened on the ways from the start to here. Throws NotModelled if a block from
  /// before the loop is born or dies.
  void addTo(Footprint& footprint);

  /// Whether the block was allocated in this trip.
  bool isNew(const Block& block) const;

private:
  void addCaptures(const MemoryState& now, Footprint& footprint) const;
  void addWrite(const Write& write, Footprint& footprint) const;
  void addLedgerEntry(const Block& ledger, Footprint& footprint) const;
  bool isDeadBetweenTrips(Block& block) const;

  Memory& memory_;
  MemoryState start_;
  std::size_t localsBefore_;
};

} // namespace assay
