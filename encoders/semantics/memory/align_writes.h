#pragma once

#include "encoders/semantics/memory/history.h"

#include <array>

namespace assay {

/// What each side has written, in the order of encoding.
using Writes = std::array<std::vector<const Write*>, 2>;

/// Two writes that may be the same one.
struct WritePair {
  const Write* source;
  const Write* target;
  bool isPlain; ///< They are known to happen together, and to leave the same bytes.
};

/// Pairs writes so that both sides make them in one order. If each pair does the same, the sides
/// can differ only where a write has no partner. Those are left in `writes`.
/// Only with `mayGuess` are there pairs that are not plain.
std::vector<WritePair> alignWrites(World& world, Writes& writes, bool mayGuess);

} // namespace assay
