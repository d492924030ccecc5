#include "encoders/term/traverse.h"

#include "encoders/term/graph.h"
#include "encoders/term/rebuild.h"
#include "encoders/term/require.h"

#include <llvm/ADT/DenseSet.h>

namespace assay {
namespace {

template <class Wanted> std::vector<Term> collect(llvm::ArrayRef<Term> roots, Wanted wanted) {
  std::vector<Term> order;
  llvm::DenseSet<Term> seen;
  for (Term root : roots)
    visitBottomUp(
        root, [&](Term term) { return !wanted(term) || seen.contains(term); },
        [&](Term term) {
          seen.insert(term);
          order.push_back(term);
        });
  return order;
}

} // namespace

std::vector<Term> subterms(llvm::ArrayRef<Term> roots) {
  return collect(roots, [](Term) { return true; });
}

std::vector<Term> subtermsMentioning(llvm::ArrayRef<Term> roots, Role roles) {
  return collect(roots, [roles](Term term) { return term.mentions(roles); });
}

std::vector<Term> variablesOf(llvm::ArrayRef<Term> roots, Role roles) {
  std::vector<Term> terms = subtermsMentioning(roots, roles);
  std::erase_if(terms, [](Term term) { return !term.is(Op::Variable); });
  return terms;
}

void Substitution::set(Term from, Term to) {
  require(from.width() == to.width(), "a substitution keeps widths");
  require(!from.isConstant(), "a constant is not substituted");
  results_[from] = to;
  roles_ = roles_ | from.node()->roles;
}

Term Substitution::operator()(Term term) {
  return rebuildMentioning(term, roles_, results_, [](Term part, llvm::ArrayRef<Term> operands) {
    return part.graph().withOperands(part, operands);
  });
}

} // namespace assay
