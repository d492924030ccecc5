/// In a model each option is a constant, so the only unknowns are a few selector bits per choice.
/// A witness that fits several unrelated models is likely to fit all.

#include "verifier/refine/witness/selection.h"

#include "encoders/term/build.h"
#include "encoders/term/traverse.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

/// The most term evaluations to spend on preferring earlier options.
constexpr std::size_t evaluationLimit = 400'000;

/// An index past the end picks the first option.
Term pick(Term selector, llvm::ArrayRef<Term> options, Specializer& specialize) {
  Term picked = specialize(options.front());
  for (unsigned index = 1; index < options.size(); ++index)
    picked = ite(eq(selector, constantLike(selector, index)), specialize(options[index]), picked);
  return picked;
}

} // namespace

Selection::Selection(Term condition, llvm::ArrayRef<Term> choices,
                     std::vector<std::vector<Term>> options, llvm::ArrayRef<Model> models)
    : options_(std::move(options)), works_(condition.graph().boolean(true)) {
  for (const std::vector<Term>& terms : options_)
    selectors_.push_back(
        condition.graph().variable("selector", std::max(1U, llvm::Log2_32_Ceil(terms.size()))));
  for (const Model& model : models) {
    Specializer specialize(model, Role::Input | Role::TargetChoice);
    Witness picked;
    for (auto [selector, terms] : llvm::zip_equal(selectors_, options_))
      picked.push_back(pick(selector, terms, specialize));
    works_ &= instantiate(specialize(condition), choices, picked);
  }
}

std::optional<Witness> Selection::search(ModelFinder& finder, Simplifier& simplify,
                                         Deadline deadline) const {
  Finding found = finder.find(works_, deadline);
  if (found.satisfiable != Satisfiable::Yes)
    return std::nullopt;
  return preferEarlier(std::move(found.model), simplify);
}

Witness Selection::improveOnLast(Simplifier& simplify) const {
  Model picks;
  for (auto [selector, terms] : llvm::zip_equal(selectors_, options_))
    picks.set(selector, llvm::APInt(selector.width(), terms.size() - 1));
  return preferEarlier(std::move(picks), simplify);
}

/// Choices that do not matter in these models go back to the first guess, which keeps whatever it
/// got right.
Witness Selection::preferEarlier(Model picks, Simplifier& simplify) const {
  const Term works = simplify(works_);
  const std::size_t cost = subterms(works).size();
  std::size_t spent = 0;
  Witness witness;
  for (auto [selector, terms] : llvm::zip_equal(selectors_, options_)) {
    std::uint64_t best = picks[selector].getZExtValue();
    if (best >= terms.size())
      best = 0;
    for (std::uint64_t index = 0; index < best && spent < evaluationLimit; ++index) {
      picks.set(selector, llvm::APInt(selector.width(), index));
      spent += cost;
      if (Evaluator(picks).holds(works))
        best = index;
    }
    picks.set(selector, llvm::APInt(selector.width(), best));
    witness.push_back(terms[best]);
  }
  return witness;
}

} // namespace assay
