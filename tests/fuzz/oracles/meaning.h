#pragma once

#include "encoders/semantics/obligation.h"
#include "oracles/place.h"

#include <llvm/ADT/DenseMap.h>

namespace assay::oracles {

/// What the encoder says that one side does with given arguments. Only its choices are left open.
struct Meaning {
  Term followed; ///< The run is neither cut off nor assumed away.
  Term undefined;
  std::vector<Lane> lanes;
};

Meaning meaningOf(const Obligation& obligation, Side side, const Row& row);

/// Zeros in the types of the arguments, and of the result.
Row argumentsOf(const Obligation& obligation);
Scalars resultsOf(const Obligation& obligation);

/// Whether some choices make a condition true. It does not use the simplifier.
class Possible {
public:
  bool operator()(Term condition);

private:
  bool search(Term condition);

  llvm::DenseMap<Term, bool> known_;
};

} // namespace assay::oracles
