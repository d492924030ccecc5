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
  std::deque<Cut*> level(roots.begin(), roots.end());
  std::size_t copies = 0;
  for (unsigned depth = 0; depth <= reach.depth; ++depth) {
    std::deque<Cut*> next;
    for (; !level.empty() && copies / roots.size() < reach.copies; level.pop_front()) {
      const Cut& cut = level.front()->resolved();
      if (cut.constant || (cut.isShared && depth == reach.depth))
        continue;
      // A value with reads is copied for each use.
      if (open.insert(&cut).second || cut.standIn->lane.bits.mentions(Role::Read)) {
        ++copies;
        llvm::append_range(cut.isShared ? next : level, cut.operands);
      }
    }
    level = std::move(next);
  }
  return [open = std::move(open)](const Cut& cut) { return open.contains(&cut); };
}

Steps::Result Steps::replaces(Cut& source, Partners::Guess guess, Reach reach, Deadline deadline) {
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
  const auto laneOf = [&](const Cut& cut) {
    return unfold(laneWith(*cut.standIn, StandIn::IsHeld, isHeld));
  };
  Obligation step;
  step.precondition = graph.boolean(true);
  try {
    step.observations = {{{},
                          source.standIn->type,
                          step.precondition,
                          laneOf(source),
                          guess.cut != nullptr ? laneOf(*guess.cut) : definedLane(guess.constant)}};
  } catch (const CannotUnfold&) {
    return Result::Timeout;
  }
  return decide(step, deadline);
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
  Unfolder unfold(
      table_, [&](const Cut& cut) { return !cut.isShared || isNear(cut); }, limit);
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
