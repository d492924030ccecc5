#pragma once

#include "encoders/term/term.h"

#include <llvm/ADT/DenseMap.h>

namespace assay {

/// Rewrites a comparison of selects and concatenations to one of the words that they are made of.
class LeafComparisons {
public:
  /// An equal term.
  Term operator()(Term term);

private:
  Term compare(Op op, Term left, Term right, unsigned depth);
  Term expand(Op op, Term left, Term right, unsigned depth);

  llvm::DenseMap<Term, Term> rewritten_;
  llvm::DenseMap<Term, Term> compared_;
};

} // namespace assay
