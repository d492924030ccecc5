#pragma once

#include "encoders/semantics/obligation.h"
#include "verifier/refine/loops/liveness.h"
#include "verifier/solve/deadline.h"

namespace assay {

/// What to try to show of each carried lane. Each includes those before it.
enum class Invariants : std::uint8_t {
  None,
  Signs,  ///< That it is never poison, never undef, or never negative.
  Ranges, ///< Its low bits, and how it compares with its first value and with the loop's limits.
};

/// Proves what it can about the later trips of the source's loops, and builds that into the
/// obligation. Its precondition must already say that a later trip was entered.
void assumeInvariants(Obligation& obligation, Invariants kind, const Liveness& liveness,
                      Techniques techniques, Deadline deadline);

} // namespace assay
