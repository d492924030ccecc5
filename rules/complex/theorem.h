#pragma once

#include "rules/complex/recipe.h"
#include "rules/rule.h"

namespace assay::complex {

/// Adds the theorems that each step of the rule is right on one complex number. For a flawed
/// variant it adds only those that the flaw bears on.
void addPairTheorems(ProofPlan& plan, Flaw flaw);

/// Adds the lemma that carries them to every length: whatever is done to each number by itself may
/// be done on registers of interleaved numbers.
void addInterleavingLemma(ProofPlan& plan, Flaw flaw);

} // namespace assay::complex
