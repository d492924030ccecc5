#pragma once

#include <cstdint>

namespace assay::shuffles {

/// The shapes of code that the shuffle rules rewrite.
enum class Pattern : std::uint8_t {
  CastToWide,     ///< A shuffle of narrow lanes, then a bitcast to wide ones.
  PlainShuffle,   ///< A shuffle of narrow lanes alone.
  CastToNarrow,   ///< A shuffle of wide lanes, then a bitcast to narrow ones.
  ShuffleOfCasts, ///< Bitcasts to wide lanes, then a shuffle of those.
};

} // namespace assay::shuffles
