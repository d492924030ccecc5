#pragma once

#include <optional>

namespace assay {

/// The values of vscale that an obligation must hold for.
struct VscaleRange {
  unsigned min = 1;
  std::optional<unsigned> max;
  bool powersOfTwo = false;
  /// Set if proofs at the legal values up to this one, or at `min` alone if that is larger, carry
  /// over to every legal value.
  std::optional<unsigned> decisive;
};

} // namespace assay
