#pragma once

#include "encoders/semantics/obligation.h"
#include "verifier/refine/outcome.h"
#include "verifier/solve/deadline.h"

namespace assay {

constexpr const char* cutsStage = "cuts";

/// What the other stages get first, since they decide most pairs at once.
constexpr double shareBeforeCuts = 0.002;
/// What a proof by cuts may take of the time left, where something else comes after it.
constexpr double cutsShare = 0.5;

/// Tries to prove a pair value by value, so that the work grows with what changed and not with the
/// length of the functions. It never refutes.
std::optional<Outcome> proveByCuts(const ObligationEncoder& encode, EncodingOptions options,
                                   Deadline deadline);

} // namespace assay
