#include "verifier/refine/partition.h"

#include "encoders/term/build.h"
#include "encoders/term/disjuncts.h"
#include "encoders/term/traverse.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/IntEqClasses.h>
#include <llvm/ADT/SetVector.h>

namespace assay {
namespace {

std::vector<std::uint32_t> symbolsOf(Term root) {
  std::vector<std::uint32_t> symbols;
  for (Term term : subterms(root))
    if (term.is(Op::Variable) || term.is(Op::Apply))
      symbols.push_back(term.parameter());
  return symbols;
}

} // namespace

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

IndependentParts::IndependentParts(Term condition) : always_(condition.graph().boolean(false)) {
  const std::vector<Term> disjuncts = disjunctsOf(condition);
  for (const std::vector<unsigned>& group : partitionBySymbols(disjuncts, Role::Any)) {
    Term part = condition.graph().boolean(false);
    for (unsigned index : group)
      part |= disjuncts[index];
    if (part.isConstant())
      always_ |= part;
    largestSize_ = std::max(largestSize_, subterms(part).size());
    for (std::uint32_t symbol : symbolsOf(part))
      parts_[symbol] = part;
  }
}

Term IndependentParts::touching(Term term) const {
  if (parts_.empty())
    return always_;
  llvm::SmallSetVector<Term, 4> touched;
  for (std::uint32_t symbol : symbolsOf(term))
    if (const Term part = parts_.lookup(symbol))
      touched.insert(part);
  return always_ | anyOf(term.graph(), touched.getArrayRef());
}

} // namespace assay
