#pragma once

#include "encoders/semantics/obligation.h"
#include "verifier/solve/deadline.h"

namespace assay {

/// Tries to prove a pair value by value, so that the work grows with what changed and not with the
/// length of the functions. False says nothing about the pair.
bool proveByCuts(const ObligationEncoder& encode, EncodingOptions options, Deadline deadline);

} // namespace assay
