#include "verifier/refine/cuts/cut_table.h"

#include "encoders/semantics/reads.h"
#include "encoders/term/traverse.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SetVector.h>

namespace assay {
namespace {

std::array<Term, 2> meaningOf(const Cut& cut) {
  return {cut.standIn->meaning.bits, cut.standIn->meaning.poison};
}

} // namespace

CutTable::CutTable(const Obligation& obligation, llvm::ArrayRef<Term> roots)
    : sourceCount_(obligation.source.standIns.size()) {
  for (const StandIn& standIn : obligation.source.standIns)
    cuts_.push_back({&standIn, Side::Source});
  for (const StandIn& standIn : obligation.target.standIns)
    cuts_.push_back({&standIn, Side::Target});

  std::vector<Term> all = roots;
  for (Cut& cut : cuts_) {
    llvm::append_range(all, meaningOf(cut));
    for (Term term : {cut.standIn->lane.bits, cut.standIn->lane.poison})
      if (term.is(Op::Apply))
        byFunction_[term.parameter()] = &cut;
  }
  for (const NamedValue& value : obligation.source.values)
    all.push_back(value.reached);
  for (Term term : subterms(all)) {
    Cut* latest = find(term);
    for (Term part : term.operands())
      latest = std::max(latest, latestIn(part), std::less());
    if (latest != nullptr)
      latest_[term] = latest;
  }

  for (Cut* cut : mentionedBy(roots))
    cut->isUsed = true;
  for (Cut& cut : llvm::reverse(cuts_)) {
    if (!cut.isUsed)
      continue;
    cut.operands = mentionedBy(meaningOf(cut));
    for (Cut* operand : cut.operands) {
      operand->isUsed = true;
      isEntangled_ |= operand->side != cut.side;
    }
  }
  for (Cut& cut : cuts_)
    cut.choosesAnew =
        llvm::any_of(cut.operands, [](const Cut* operand) { return operand->choosesAnew; }) ||
        llvm::any_of(variablesOf(meaningOf(cut), Role::Read),
                     [](Term read) { return static_cast<bool>(fixedChoiceBehind(read)); });
  findOwners(roots);
  findContexts(obligation.source);
}

void CutTable::findContexts(const Behaviour& source) {
  for (const NamedValue& value : source.values)
    for (Lane lane : value.value.lanes)
      if (Cut* cut = find(lane.bits); cut != nullptr && !cut->reached)
        cut->reached = value.reached;
  for (const UndefinedBehaviour& undefined : source.undefined) {
    Cut* latest = latestIn(undefined.when);
    if (latest == nullptr)
      continue;
    latest->undefined.emplace_back(undefined.when, latest);
    // An assumption is about what its comparison compares.
    for (Cut* operand : latest->operands)
      operand->undefined.emplace_back(undefined.when, latest);
  }
}

void CutTable::findOwners(llvm::ArrayRef<Term> roots) {
  // Null where a term has several owners, or is the obligation's.
  llvm::DenseMap<Term, Cut*> owners;
  const auto claim = [&](Term term, Cut* owner) {
    if (const auto [known, isNew] = owners.try_emplace(term, owner); known->second != owner)
      known->second = nullptr;
  };
  std::vector<Term> all = roots;
  for (Term root : roots)
    claim(root, nullptr);
  for (Cut& cut : cutsOf(Side::Source))
    for (Term term : meaningOf(cut)) {
      claim(term, &cut);
      all.push_back(term);
    }
  const std::vector<Term> terms = subtermsMentioning(all, Role::SourceFixed);
  for (Term term : llvm::reverse(terms)) {
    Cut* owner = owners.lookup(term);
    if (term.is(Op::Variable) && owner != nullptr)
      owner->ownChoices.push_back(term);
    for (Term operand : term.operands())
      claim(operand, owner);
  }
}

llvm::MutableArrayRef<Cut> CutTable::cutsOf(Side side) {
  const llvm::MutableArrayRef<Cut> all(cuts_);
  return side == Side::Source ? all.take_front(sourceCount_) : all.drop_front(sourceCount_);
}

Cut* CutTable::find(Term term) const {
  return term.is(Op::Apply) ? byFunction_.lookup(term.parameter()) : nullptr;
}

llvm::SmallVector<Cut*, 2> CutTable::mentionedBy(llvm::ArrayRef<Term> roots) const {
  llvm::SmallSetVector<Cut*, 2> found;
  llvm::SmallDenseSet<Term, 16> seen;
  for (Term root : roots)
    visitBottomUp(
        root, [&](Term term) { return !latest_.contains(term) || seen.contains(term); },
        [&](Term term) {
          seen.insert(term);
          if (Cut* cut = find(term))
            found.insert(cut);
        });
  return found.takeVector();
}

} // namespace assay
