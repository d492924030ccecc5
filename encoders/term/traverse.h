#pragma once

/// Walks over terms. None recurses, since the input decides how deep a term is.

#include "encoders/term/term.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/ADT/SmallVector.h>

#include <vector>

namespace assay {

/// Calls `finish` on each term at or below `root` that is not `isDone`, operands first, and does
/// not look below a term that is. `finish` must make `isDone` true for its term.
template <class IsDone, class Finish> void visitBottomUp(Term root, IsDone isDone, Finish finish) {
  if (isDone(root))
    return;
  llvm::SmallVector<std::pair<Term, unsigned>, 32> stack{{root, 0}};
  while (!stack.empty()) {
    const Term term = stack.back().first;
    const unsigned next = stack.back().second++;
    if (next == term.operands().size()) {
      stack.pop_back();
      finish(term);
    } else if (!isDone(term[next])) {
      stack.emplace_back(term[next], 0);
    }
  }
}

/// Each term at or below the roots once, operands first.
std::vector<Term> subterms(llvm::ArrayRef<Term> roots);

/// Those of them that mention one of the roles.
std::vector<Term> subtermsMentioning(llvm::ArrayRef<Term> roots, Role roles);

/// The variables with one of the roles, in the order in which a walk meets them.
std::vector<Term> variablesOf(llvm::ArrayRef<Term> roots, Role roles = Role::Any);

/// Replaces terms by others, all at once: a replacement is not searched again. It remembers its
/// work, so set every replacement before applying it.
class Substitution {
public:
  void set(Term from, Term to);
  Term operator()(Term term);

private:
  llvm::DenseMap<Term, Term> results_;
  Role roles_ = Role::None; ///< A term that mentions none of these is left as it is.
};

} // namespace assay
