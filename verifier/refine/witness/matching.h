#pragma once

#include "verifier/refine/witness/hints.h"

#include <llvm/ADT/DenseMap.h>

namespace assay {

/// The input lane that a choice is a read of, or null.
Term inputReadBy(Term choice);

/// Whether the quantifier order lets a source choice copy this target choice.
bool mayCopy(Term sourceChoice, Term targetChoice);

/// Pairs choices of the source with those of the target that sit at the same place in a subterm of
/// the same shape. Choices with no such partner are left out.
llvm::DenseMap<Term, Term> matchChoices(llvm::ArrayRef<Term> roots, const HintedChoices& hinted);

} // namespace assay
