#pragma once

#include "encoders/semantics/memory/history.h"

#include <cstdint>
#include <map>
#include <set>
#include <string>

namespace assay {

/// What the trips of a loop change besides its values. It only grows. Blocks go by their names.
struct Footprint {
  /// A scalar at a constant place in a block.
  struct Cell {
    std::int64_t offset;
    unsigned width; ///< Of the integer or the address.
    bool isPointer;

    auto operator<=>(const Cell&) const = default;
  };

  /// How a block's contents pass from trip to trip. Each way can stand in for those before it.
  enum class Passing : std::uint8_t {
    InCells,   ///< As values, which the other side may hold in phis.
    Forgotten, ///< Not at all, which will do if each trip writes before it reads.
    InCommon,  ///< They are arbitrary, but the same on both sides.
  };

  struct Written {
    Passing passing = Passing::InCells;
    std::set<Cell> cells;
    unsigned addressWidth = 0;
    unsigned space = 0;

    bool operator==(const Written&) const = default;
  };

  std::map<std::string, Written> blocks;
  std::set<std::string> captured;
  bool hasEffects = false;
  bool writesAnywhere = false; ///< In all that other functions can reach.
  bool frees = false;
  UndefHolders undef; ///< At the header. Only the target finds this out.

  bool operator==(const Footprint&) const = default;
};

} // namespace assay
