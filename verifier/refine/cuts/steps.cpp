/// A step may pick only those fixed choices of the source that nothing else mentions. It must hold
/// for every value of the others, which the last obligation is then free to pick. So that one
/// unfolds every value of the source that is left, since a folded one would hide its choices.

#include "verifier/refine/cuts/steps.h"

#include "encoders/term/build.h"
#include "verifier/refine/loops/rewrite.h"
#include "verifier/refine/refinement.h"

#include <deque>

namespace assay {
namespace {

constexpr std::size_t termsPerStep = 4000;

} // namespace

Unfolder::IsOpen openWithin(Reach reach, llvm::ArrayRef<Cut*> roots) {
  llvm::DenseSet<const Cut*> open;
  std::size_t copies = 0;
  std::deque<Cut*> pending;
  std::vector<Cut*> shared;
  const auto meet = [&](llvm::ArrayRef<Cut*> cuts) {
    for (Cut* cut : cuts)
      if (cut->resolved().isShared)
        shared.push_back(&cut->resolved());
      else if (!cut->constant)
        pending.push_back(&cut->resolved());
  };
  meet(roots);
  for (unsigned depth = 0; depth <= reach.depth; ++depth) {
    for (; !pending.empty() && copies / roots.size() < reach.copies; pending.pop_front()) {
      const Cut& cut = *pending.front();
      // A value with reads is copied for each use.
      if (open.insert(&cut).second || cut.standIn->lane.bits.mentions(Role::Read)) {
        ++copies;
        meet(cut.operands);
      }
    }
    llvm::sort(shared, std::greater());
    shared.erase(llvm::unique(shared), shared.end());
    llvm::append_range(pending, llvm::ArrayRef(shared).take_front(reach.breadth));
    shared.clear();
  }
  return [open = std::move(open)](const Cut& cut) { return open.contains(&cut); };
}

Steps::Result Steps::replaces(Cut& source, Partners::Guess guess, Reach reach,
                              Deadline deadline) try {
  Graph& graph = source.standIn->lane.bits.graph();
  const auto forAnyValue = [&](Term variable) {
    return variable.mentions(Role::SourceFixed) && !llvm::is_contained(source.ownChoices, variable)
               ? graph.variable(variable.symbol().name, variable.width())
               : variable;
  };
  Unfolder unfold(table_, openWithin(reach, {&source, guess.cut != nullptr ? guess.cut : &source}),
                  termsPerStep, forAnyValue);
  // As a read, it comes after the fixed choices, which must do for both of its values.
  const Term isHeld = graph.variable("held", 1, Role::TargetRead);
  const auto laneOf = [&](const Cut& cut, bool withReads) {
    const Term index = cut.standIn->lane.bits[StandIn::Index];
    return unfold(withReads ? laneWith(*cut.standIn, StandIn::IsHeld, isHeld)
                            : laneWith(*cut.standIn, StandIn::Index, zeroLike(index)));
  };
  const auto decideFor = [&](bool withReads) {
    Obligation step;
    step.precondition = graph.boolean(true);
    step.observations = {
        {{},
         source.standIn->type,
         step.precondition,
         laneOf(source, withReads),
         guess.cut != nullptr ? laneOf(*guess.cut, withReads) : definedLane(guess.constant)}};
    return decide(step, deadline);
  };
  // Most wrong guesses already fail where each read gives its default, which needs no witnesses.
  if (!guess.isLikely && source.standIn->lane.bits.mentions(Role::Read))
    if (const Result result = decideFor(/*withReads=*/false); result != Result::Holds)
      return result;
  return decideFor(/*withReads=*/true);
} catch (const CannotUnfold&) {
  return Result::Timeout;
}

Steps::Result Steps::completes(const Obligation& obligation, Reach reach, std::size_t limit,
                               Deadline deadline) {
  Obligation rest;
  rest.inputs = obligation.inputs;
  rest.precondition = obligation.precondition;
  rest.observations = obligation.observations;
  rest.source.undefined = obligation.source.undefined;
  rest.target.undefined = obligation.target.undefined;
  const Unfolder::IsOpen isNear = openWithin(reach, table_.mentionedBy(rootsOf(rest)));
  Unfolder unfold(table_, [&](const Cut& cut) { return !cut.isShared || isNear(cut); }, limit);
  for (Term* term : termsOf(rest))
    *term = unfold(*term);
  if (rest.precondition.mentions(Role::SourceChoice | Role::Read))
    throw CannotUnfold();
  return decide(rest, deadline);
}

Steps::Result Steps::decide(Obligation& obligation, Deadline deadline) {
  obligation.target.approximations.push_back({Approximation::Kind::Opaque, "a shared value"});
  Refinement refinement(obligation, simplify_, techniques_, deadline);
  if (refinement.decide().verdict == Verdict::Proved)
    return Result::Holds;
  return refinement.ranOutOfTime() ? Result::Timeout : Result::Fails;
}

} // namespace assay
