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

} // namespace assay
