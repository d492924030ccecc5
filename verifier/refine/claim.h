#pragma once

#include "encoders/semantics/obligation.h"

#include <llvm/ADT/SmallVector.h>

namespace assay {

/// One conjunct of what the target owes a source that is not UB, in unsimplified terms. It comes
/// from one of the target's ways to UB or from one observation.
struct Claim {
  Term holds;
  llvm::SmallVector<Term, 3> targetTerms; ///< The parts of `holds` that are not the source's lane.
  const UndefinedBehaviour* undefined = nullptr;
  const Observation* observation = nullptr;
};

using Claims = std::vector<const Claim*>;

/// The target's UB comes first. The claims point into the obligation.
std::vector<Claim> claimsOf(const Obligation& obligation);

/// The condition under which the target owes nothing: the source is UB or the precondition fails.
Term excuseOf(const Obligation& obligation);

} // namespace assay
