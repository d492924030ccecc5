#pragma once

#include "verifier/solve/deadline.h"

#include <cstdint>
#include <limits>

namespace assay {

/// What a search may still spend. Work is counted in the SAT solver's conflicts, so that a formula
/// takes the same path on any machine for as long as the deadline is not what stops it.
struct Budget {
  static constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();

  Deadline deadline;
  std::int64_t conflicts = unlimited;

  bool isSpent() const { return conflicts <= 0 || deadline.passed(); }
};

} // namespace assay
