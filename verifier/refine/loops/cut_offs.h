#pragma once

#include "encoders/semantics/obligation.h"
#include "verifier/solve/deadline.h"

namespace assay {

/// Weakens an obligation to the executions that its terms follow, so that a counterexample to it is
/// a real one.
void restrictToBounds(Obligation& obligation);

/// Strengthens an obligation so that it holds only if both sides end within the bounds.
void requireEnding(Obligation& obligation);

/// How many of the executions without UB in the source are known to end within the bounds.
enum class Coverage : std::uint8_t { None, Some, All };

/// Takes the obligation as it was encoded. `someEnd` says that a smaller bound had Some.
Coverage coverageOf(const Obligation& obligation, bool someEnd, Techniques techniques,
                    Deadline deadline);

bool hasCountedLoop(const Obligation& obligation);

/// Such as "up to 4 trips of each loop".
std::string describeBounds(const Obligation& obligation);

} // namespace assay
