#include "verifier/refine/counterexample/change.h"

#include <llvm/ADT/Hashing.h>

#include <unordered_set>

namespace assay {
namespace {

llvm::SmallVector<llvm::APInt, 2> argumentsOf(Term application, Evaluator& evaluate) {
  llvm::SmallVector<llvm::APInt, 2> arguments;
  for (Term operand : application.operands())
    arguments.push_back(evaluate(operand));
  return arguments;
}

} // namespace

Model changed(const Model& model, const Change& change, llvm::ArrayRef<Term> applications) {
  Model result = model;
  Evaluator before(model);
  for (const auto& [term, value] : change)
    if (term.is(Op::Variable))
      result.set(term, value);
    else
      result.setPoint(term, argumentsOf(term, before), value);
  if (change.empty() || !change.front().first.is(Op::Variable))
    return result;

  // A point is set before anything evaluates it, and by the first application that lands on it.
  Evaluator after(result);
  std::unordered_set<std::size_t> taken;
  for (Term application : applications) {
    const auto arguments = argumentsOf(application, after);
    if (taken
            .insert(
                llvm::hash_combine(application.parameter(), llvm::hash_combine_range(arguments)))
            .second)
      result.setPoint(application, arguments, before(application));
  }
  return result;
}

} // namespace assay
