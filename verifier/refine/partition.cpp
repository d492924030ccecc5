#include "verifier/refine/partition.h"

#include "encoders/term/build.h"
#include "encoders/term/traverse.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/IntEqClasses.h>

namespace assay {

std::vector<std::vector<unsigned>> partitionBySymbols(llvm::ArrayRef<Term> terms, Role roles) {
  llvm::IntEqClasses classes(terms.size());
  llvm::DenseMap<Term, unsigned> firstUser;
  llvm::DenseMap<std::uint32_t, unsigned> firstCaller;
  for (unsigned index = 0; index < terms.size(); ++index) {
    const auto isDone = [&](Term term) {
      if (!term.mentions(roles))
        return true;
      const auto found = firstUser.find(term);
      if (found != firstUser.end())
        classes.join(index, found->second);
      return found != firstUser.end();
    };
    visitBottomUp(terms[index], isDone, [&](Term term) {
      firstUser[term] = index;
      if (term.is(Op::Apply) && overlap(term.symbol().role, roles))
        classes.join(index, firstCaller.try_emplace(term.parameter(), index).first->second);
    });
  }

  classes.compress();
  std::vector<std::vector<unsigned>> groups(classes.getNumClasses());
  for (unsigned index = 0; index < terms.size(); ++index)
    groups[classes[index]].push_back(index);
  return groups;
}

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
