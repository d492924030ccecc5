#pragma once

#include "encoders/term/disjuncts.h"

#include <llvm/ADT/DenseMap.h>

#include <vector>

namespace assay {

/// Groups the indices of terms so that two terms with a common symbol of one of these roles are in
/// one group. Groups and their members are in order.
std::vector<std::vector<unsigned>> partitionBySymbols(llvm::ArrayRef<Term> terms, Role roles);

/// The disjuncts of a condition in groups that share no symbol, to be looked up by symbol.
class IndependentParts {
public:
  explicit IndependentParts(Term condition);

  /// The number of terms in the largest group.
  std::size_t largestSize() const { return largestSize_; }

  /// The disjunction of the groups that share a symbol with `term`.
  Term touching(Term term) const;

private:
  Term always_;
  std::size_t largestSize_ = 1;
  llvm::DenseMap<std::uint32_t, Term> parts_;
};

} // namespace assay
