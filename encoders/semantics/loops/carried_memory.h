#pragma once

#include "encoders/semantics/calls/activation.h"
#include "encoders/semantics/loops/footprint_finder.h"
#include "encoders/semantics/loops/trip.h"

namespace assay {

/// Makes memory what it can be at the start of any trip, as far as the plan's footprint says.
class CarriedMemory {
public:
  /// Make it before the trip carries any other value.
  CarriedMemory(Activation& activation, Trip& trip);

  /// Call it where control goes round again, once the trip has all other next values. It ends these
  /// executions, and grows the footprint by what the trip did.
  void repeat();

private:
  struct Cell {
    Block* block;
    Reader::Query query;
    std::size_t lane;
  };

  void prepare(Block& block);
  void carryCells(Block& block, const Footprint::Written& written);
  void synchronise(const char* occasion);
  void noteUndef();
  void allowUndef();
  bool isCaptured(const Block& block) const;
  bool mayPassAsForeign(const Block& block) const;
  void captureHandedOn();
  void markStrayPointers();

  Activation& activation_;
  Memory& memory_;
  Trip& trip_;
  Footprint planned_;
  std::vector<Cell> cells_;
  std::vector<Block*> inCommon_;
  std::set<std::string> met_; ///< The names of the blocks that exist at the header.
  std::optional<FootprintFinder> finder_;
};

} // namespace assay
