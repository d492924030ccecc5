#pragma once

#include "encoders/semantics/not_modelled.h"
#include "encoders/semantics/obligation.h"
#include "verifier/refine/outcome.h"
#include "verifier/solve/deadline.h"

#include <llvm/ADT/STLFunctionalExtras.h>

namespace assay {

/// Decides a pair under given options. The parts of the engine that vary an option each wrap one.
/// It may throw what the encoder throws.
using Decider =
    llvm::function_ref<Outcome(const ObligationEncoder&, const EncodingOptions&, Deadline)>;

/// What `decide` gives, or `unknown` with the name of what the encoder does not model.
inline Outcome unknownIfNotModelled(llvm::function_ref<Outcome()> decide) try {
  return decide();
} catch (const NotModelled& gap) {
  return {.reason = std::string("not modelled: ") + gap.what()};
}

} // namespace assay
