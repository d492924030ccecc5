/// A choice that an operation makes for each element is a function of the index, but a choice in
/// the terms is a variable. That is exact with two exceptions. Elements at two symbolic indices
/// have separate variables although the indices may be equal. And a result is compared at one
/// index, with the source choosing after that index is known, which is too late for a choice that
/// several elements depend on: it would let a splat of one arbitrary value become any tensor.

#include "encoders/semantics/tensor/element_choices.h"

#include "encoders/term/traverse.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

constexpr Role fixedChoices = Role::SourceFixed | Role::TargetFixed;

} // namespace

bool choosesNanBits(Term choice) { return choice.symbol().name == "nan"; }

bool ElementChoices::claim(const Value& value, std::uint32_t firstId, Owner owner) {
  bool claimed = false;
  const auto isDone = [&](Term term) {
    return term.id() < firstId || !term.mentions(fixedChoices) || visited_.contains(term);
  };
  for (Lane lane : value.lanes)
    for (Term root : {lane.bits, lane.poison})
      visitBottomUp(root, isDone, [&](Term term) {
        visited_.insert(term);
        if (term.is(Op::Variable))
          claimed |= owners_.try_emplace(term, owner).second;
      });
  return claimed;
}

void ElementChoices::loosenUnclaimed(const Value& value, std::uint32_t firstId) {
  for (Lane lane : value.lanes)
    for (Term choice : variablesOf({lane.bits, lane.poison}, fixedChoices))
      if (choice.id() >= firstId && !isClaimed(choice))
        loosen(choice);
}

void ElementChoices::share(const Value& value) {
  for (Lane lane : value.lanes)
    for (Term term : {lane.bits, lane.poison})
      if (term.mentions(Role::SourceFixed))
        shared_.push_back(term);
}

/// The choices of tensors that have chosen at two indices which may be equal.
std::vector<Term> ElementChoices::repeatedIn(llvm::ArrayRef<Term> choices,
                                             bool evenIfLinked) const {
  llvm::DenseMap<std::size_t, Owner> latest;
  llvm::DenseSet<std::size_t> repeated;
  const auto owned = llvm::make_filter_range(choices, [&](Term term) { return isClaimed(term); });
  for (Term choice : owned) {
    const Owner owner = owners_.at(choice);
    const Owner other = std::exchange(latest.try_emplace(owner.tensor, owner).first->second, owner);
    if (other.element != owner.element && (evenIfLinked || !owner.isLinked) &&
        !(other.isAtConstantIndex && owner.isAtConstantIndex))
      repeated.insert(owner.tensor);
  }
  std::vector<Term> found;
  llvm::copy_if(owned, std::back_inserter(found),
                [&](Term choice) { return repeated.contains(owners_.at(choice).tensor); });
  return found;
}

/// The source's choices on which an element at a symbolic index depends, but not it alone.
std::vector<Term> ElementChoices::sharedIn(llvm::ArrayRef<std::vector<Term>> everywhere,
                                           llvm::ArrayRef<Term> elsewhere) const {
  if (everywhere.empty())
    return {};
  std::vector<Term> roots = elsewhere;
  for (const std::vector<Term>& terms : everywhere)
    llvm::append_range(roots, terms);
  llvm::DenseSet<Term> taken(llvm::from_range,
                             repeatedIn(variablesOf(roots, Role::SourceFixed), true));
  taken.insert_range(variablesOf(shared_, Role::SourceFixed));
  taken.insert_range(variablesOf(elsewhere, Role::SourceFixed));
  std::vector<Term> found;
  for (const std::vector<Term>& terms : everywhere)
    for (Term choice : variablesOf(terms, Role::SourceFixed))
      if (!taken.insert(choice).second || !isClaimed(choice))
        found.push_back(choice);
  return found;
}

void ElementChoices::settle(Obligation& obligation, Side side,
                            llvm::ArrayRef<std::vector<Term>> everywhere,
                            llvm::ArrayRef<Term> elsewhere) const {
  const bool isSource = side == Side::Source;
  Behaviour& behaviour = isSource ? obligation.source : obligation.target;
  std::vector<Term> results = elsewhere;
  for (const std::vector<Term>& terms : everywhere)
    llvm::append_range(results, terms);
  std::vector<Term> conditions;
  conditions.reserve(behaviour.undefined.size());
  for (const UndefinedBehaviour& undefined : behaviour.undefined)
    conditions.push_back(undefined.when);

  // UB and the results are separate questions, so each may have its own choices.
  std::vector<Term> inexact = loose_;
  for (const std::vector<Term>& roots : {results, conditions})
    llvm::append_range(inexact, repeatedIn(variablesOf(roots, fixedChoices), false));
  if (isSource)
    llvm::append_range(inexact, sharedIn(everywhere, elsewhere));
  if (inexact.empty())
    return;
  if (isSource && llvm::all_of(inexact, choosesNanBits))
    obligation.assumptions.emplace_back(
        "copies of one computed NaN in a tensor need not have the same sign and payload");
  else
    behaviour.approximations.push_back(
        {Approximation::Kind::More, "a choice that several elements of a tensor depend on"});
}

} // namespace assay
