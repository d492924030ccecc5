/// One witness that always works gives the smallest query, so each new model first asks for a
/// witness that explains it and the models before it. When there is none, the current witness is
/// kept for the cases it explains, and another is started for the rest.

#include "verifier/refine/witness/cover.h"

#include "encoders/term/build.h"
#include "encoders/term/traverse.h"
#include "verifier/refine/witness/selection.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

/// Picking among terms is a shortcut, so it may take only this share of the time left.
constexpr double selectionShare = 0.03;
constexpr unsigned maxCopiesAdded = 6;

} // namespace

Cover::Cover(Term condition, Candidates& candidates, ModelFinder& finder, Simplifier& simplify)
    : condition_(condition), choices_(variablesOf(condition, Role::SourceChoice)),
      candidates_(candidates), finder_(finder), simplify_(simplify),
      ordered_(condition.mentions(Role::SourceFixed) && condition.mentions(Role::TargetRead)),
      first_(candidates.guess(condition, choices_, ordered_)),
      outsideSettled_(condition.graph().boolean(true)), current_(first_) {}

Term Cover::uncovered() const {
  return outsideSettled_ & ~instantiate(condition_, choices_, current_);
}

void Cover::settle() {
  outsideSettled_ = simplify_(uncovered());
  if (!hasSettled_ && !ordered_)
    outsideSettled_ &= ~instantiate(condition_, choices_, first_);
  hasSettled_ = true;
  models_.clear();
}

bool Cover::isCommitted(Term choice) const {
  return ordered_ && hasSettled_ && choice.mentions(Role::SourceFixed);
}

std::vector<std::vector<Term>> Cover::optionsFor(Breadth breadth) {
  if (options_.empty())
    options_ = candidates_.alternatives(condition_, choices_, first_, ordered_);
  std::vector<std::vector<Term>> all;
  for (auto [choice, options, current] : llvm::zip_equal(choices_, options_, current_)) {
    if (isCommitted(choice))
      all.push_back({current});
    else if (breadth == Breadth::Copies)
      all.emplace_back(options.terms.begin(), options.terms.begin() + options.copies);
    else
      all.push_back(options.terms);
  }
  return all;
}

std::optional<Witness> Cover::witnessFor(llvm::ArrayRef<Model> models, Breadth breadth,
                                         Deadline deadline) {
  return Selection(condition_, choices_, optionsFor(breadth), models)
      .search(finder_, simplify_, deadline.share(selectionShare));
}

bool Cover::select(Breadth breadth, Deadline deadline) {
  std::optional<Witness> witness = witnessFor(models_, breadth, deadline);
  if (witness)
    current_ = std::move(*witness);
  return witness.has_value();
}

/// A few plain witnesses make an easier query than one that computes with the target's result.
bool Cover::addCopies(const Model& model, Deadline deadline) {
  if (models_.size() == 1 || ordered_ || ++copiesAdded_ > maxCopiesAdded)
    return false;
  std::optional<Witness> witness = witnessFor(model, Breadth::Copies, deadline);
  if (!witness)
    return false;
  settle();
  models_.push_back(model);
  current_ = std::move(*witness);
  return true;
}

bool Cover::select(Deadline deadline) {
  return select(Breadth::Copies, deadline) || select(Breadth::All, deadline);
}

Satisfiable Cover::solveForValues(const Model& model, Deadline deadline) {
  Substitution commit;
  for (auto [choice, term] : llvm::zip_equal(choices_, current_))
    if (isCommitted(choice))
      commit.set(choice, term);
  const Finding found = finder_.find(
      Specializer(model, Role::Input | Role::TargetChoice)(commit(condition_)), deadline);
  if (found.satisfiable != Satisfiable::Yes)
    return found.satisfiable;

  std::vector<std::vector<Term>> options = optionsFor(Breadth::All);
  for (auto [choice, terms] : llvm::zip_equal(choices_, options))
    if (!isCommitted(choice))
      terms.push_back(choice.graph().constant(found.model[choice]));
  current_ = Selection(condition_, choices_, std::move(options), model).improveOnLast(simplify_);
  return Satisfiable::Yes;
}

Satisfiable Cover::extend(const Model& model, Deadline deadline) {
  const Term open = simplify_(Specializer(model, Role::Input | Role::TargetChoice)(condition_));
  if (open.isZero() || finder_.findQuickly(open, deadline).satisfiable == Satisfiable::No)
    return Satisfiable::No;

  models_.push_back(model);
  if (select(Breadth::Copies, deadline) || addCopies(model, deadline) ||
      select(Breadth::All, deadline))
    return Satisfiable::Yes;
  const bool wasAlone = models_.size() == 1;
  settle();
  models_.push_back(model);
  if (!wasAlone && select(deadline))
    return Satisfiable::Yes;
  const Satisfiable explained = solveForValues(model, deadline);
  if (explained != Satisfiable::Yes)
    models_.clear();
  return explained;
}

void Cover::restart(const Runs& runs, const Model& values, Deadline deadline) {
  outsideSettled_ = condition_.graph().boolean(true);
  hasSettled_ = false;
  models_ = runs;
  if (select(deadline))
    return;
  for (auto [choice, term, guessed] : llvm::zip_equal(choices_, current_, first_))
    term = choice.mentions(Role::SourceFixed) ? choice.graph().constant(values[choice]) : guessed;
  settle();
}

} // namespace assay
