#pragma once

#include "encoders/term/simplifier.h"
#include "verifier/refine/goal.h"
#include "verifier/refine/witness/hints.h"

#include <llvm/ADT/DenseMap.h>

namespace assay {

/// A term for each of a list of source choices. It mentions none of them.
using Witness = std::vector<Term>;

/// The terms worth trying for one choice, likeliest first.
struct Options {
  std::vector<Term> terms;
  unsigned copies = 0; ///< How many of the first merely copy a choice of the target.
};

/// Proposes terms for the source's choices in one goal. A term for a fixed choice mentions no read
/// of the target if `ordered` is set.
class Candidates {
public:
  Candidates(const Goal& goal, Simplifier& simplify);

  /// The first guess at the choices of a condition of the goal.
  Witness guess(Term condition, llvm::ArrayRef<Term> choices, bool ordered);

  /// Each list starts with the choice's term in `first`.
  std::vector<Options> alternatives(Term condition, llvm::ArrayRef<Term> choices,
                                    const Witness& first, bool ordered);

private:
  Term admissible(Term choice, Term term, bool ordered);
  Term partnerOf(Term choice) const;

  Simplifier& simplify_;
  HintedChoices hinted_;
  llvm::DenseMap<Term, Term> partners_;
  std::vector<Term> targetChoices_;
};

Term instantiate(Term condition, llvm::ArrayRef<Term> choices, llvm::ArrayRef<Term> witness);

} // namespace assay
