#pragma once

#include "encoders/semantics/obligation.h"
#include "verifier/refine/outcome.h"
#include "verifier/solve/deadline.h"

#include <llvm/ADT/STLFunctionalExtras.h>

namespace assay {

/// Decides a pair under given options. The parts of the engine that vary an option each wrap one.
/// It may throw what the encoder throws.
using Decider =
    llvm::function_ref<Outcome(const ObligationEncoder&, const EncodingOptions&, Deadline)>;

} // namespace assay
