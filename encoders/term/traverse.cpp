#include "encoders/term/traverse.h"

#include "encoders/term/graph.h"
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
  const auto resultOf = [&](Term part) {
    return part.mentions(roles_) ? results_.lookup(part) : part;
  };
  visitBottomUp(
      term, [&](Term part) { return static_cast<bool>(resultOf(part)); },
      [&](Term part) {
        llvm::SmallVector<Term, 3> operands;
        for (Term operand : part.operands())
          operands.push_back(resultOf(operand));
        results_[part] = part.graph().withOperands(part, operands);
      });
  return resultOf(term);
}

} // namespace assay
