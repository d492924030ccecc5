#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

namespace assay {

/// What the user can choose about `explore` and `reduce`.
struct SearchLimits {
  std::uint64_t seed = 1;
  std::optional<double> seconds; ///< On the clock.
  size_t faults = SIZE_MAX;
  size_t mutants = SIZE_MAX;
};

} // namespace assay
