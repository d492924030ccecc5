#include "encoders/term/disjuncts.h"

#include "encoders/term/build.h"

#include <llvm/ADT/DenseSet.h>

namespace assay {

std::vector<Term> disjunctsOf(Term condition) {
  std::vector<Term> disjuncts;
  llvm::DenseSet<Term> seen;
  llvm::SmallVector<Term> pending{condition};
  const auto negated = [](Term term) { return term.is(Op::Not) ? term[0] : ~term; };
  while (!pending.empty()) {
    const Term term = pending.pop_back_val();
    if (term.isZero() || !seen.insert(term).second)
      continue;
    if (term.is(Op::Or))
      pending.append({term[1], term[0]});
    else if (term.is(Op::Not) && term[0].is(Op::And))
      pending.append({negated(term[0][1]), negated(term[0][0])});
    else
      disjuncts.push_back(term);
  }
  return disjuncts;
}

} // namespace assay
