#pragma once

#include <bit>
#include <cstdint>

namespace assay {

/// The fast-math flags of one operation.
struct FastMath {
  bool nnan : 1 = false;
  bool ninf : 1 = false;
  bool nsz : 1 = false;
  bool arcp : 1 = false;
  bool contract : 1 = false;
  bool afn : 1 = false;
  bool reassoc : 1 = false;
  bool unused : 1 = false;

  std::uint8_t packed() const { return std::bit_cast<std::uint8_t>(*this); }
  static FastMath unpack(std::uint8_t bits) { return std::bit_cast<FastMath>(bits); }

  FastMath operator&(FastMath other) const { return unpack(packed() & other.packed()); }
  bool includes(FastMath other) const { return (packed() & other.packed()) == other.packed(); }
};

/// What becomes of a subnormal number. Dynamic is any of the others, the same for both sides.
enum class Flush : std::uint8_t { Never, ToSignedZero, ToPositiveZero, Dynamic };

/// Operands must be flushed as stated; results may be.
struct Denormals {
  Flush operands = Flush::Never;
  Flush results = Flush::Never;
};

} // namespace assay
