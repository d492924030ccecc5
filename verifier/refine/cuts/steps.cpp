/// A step may pick only those fixed choices of the source that nothing else mentions. It must hold
/// for every value of the others, which the last obligation is then free to pick. So that one
/// unfolds every value of the source that is left, since a folded one would hide its choices.
///
/// First meanings may be mixed with replacements only where no fixed choice of the source shows. A
/// `freeze` could take one value where its operand is poison, and another where that was replaced.

#include "verifier/refine/cuts/steps.h"

#include "encoders/term/build.h"
#include "verifier/refine/cuts/unfolder.h"
#include "verifier/refine/loops/rewrite.h"
#include "verifier/refine/refinement.h"
#include "verifier/refine/undef_inputs.h"

#include <llvm/ADT/SetVector.h>

namespace assay {
namespace {

constexpr std::size_t termsPerStep = 4000;
constexpr std::size_t mostExcuses = 8;

/// What is known where a value of the source is computed.
struct Context {
  Term reached;
  llvm::SmallSetVector<Term, mostExcuses> undefined = {};
  llvm::SmallVector<Cut*> subjects = {};
};

/// UB that depends on a later value is left out, since that may depend on this value's choices.
Context contextOf(Cut& source, const CutTable& table) {
  Context context{source.reached ? source.reached
                                 : source.standIn->lane.bits.graph().boolean(true)};
  if (Cut* condition = table.latestIn(context.reached))
    context.subjects.push_back(condition);
  for (const Cut* operand : llvm::reverse(source.operands))
    for (auto [when, latest] : llvm::reverse(operand->undefined))
      if (latest < &source && context.undefined.size() < mostExcuses &&
          context.undefined.insert(when))
        context.subjects.push_back(latest);
  return context;
}

} // namespace

Steps::Result Steps::replaces(Cut& source, Partners::Guess guess, Reach reach,
                              Deadline deadline) try {
  Graph& graph = source.standIn->lane.bits.graph();
  const auto forAnyValue = [&](Term variable) {
    return variable.mentions(Role::SourceFixed) && !llvm::is_contained(source.ownChoices, variable)
               ? graph.variable(variable.symbol().name, variable.width())
               : variable;
  };
  Context context =
      reach.view == Reach::View::Plain ? Context{graph.boolean(true)} : contextOf(source, table_);
  if (reach.view == Reach::View::InContext && context.reached.isAllOnes() &&
      context.undefined.empty())
    return Result::Fails;
  llvm::SmallVector<Cut*> roots{&source, guess.cut != nullptr ? guess.cut : &source};
  llvm::append_range(roots, context.subjects);
  const auto open = within(reach, roots);
  Unfolder unfold(
      table_, [&](const Cut& cut) { return open.contains(&cut); }, termsPerStep,
      reach.view == Reach::View::Original ? Unfolder::Rename() : forAnyValue);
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
         unfold(context.reached),
         laneOf(source, withReads),
         guess.cut != nullptr ? laneOf(*guess.cut, withReads) : definedLane(guess.constant)}};
    for (Term when : context.undefined)
      step.source.undefined.push_back({unfold(when), {}});
    return decide(step, reach, deadline);
  };
  // Most wrong guesses already fail where each read gives its default, which needs no witnesses.
  if ((!guess.isLikely || reach.depth > 0) && source.standIn->lane.bits.mentions(Role::Read))
    if (const Result result = decideFor(/*withReads=*/false); result != Result::Holds)
      return result;
  return decideFor(/*withReads=*/true);
} catch (const CannotUnfold&) {
  return reach.view == Reach::View::Plain ? Result::Timeout : Result::Fails;
}

Steps::Result Steps::completes(const Obligation& obligation, Reach reach, std::size_t limit,
                               Deadline deadline) {
  Obligation rest;
  rest.inputs = obligation.inputs;
  hideUndefFlags(rest); // A replacement brings the target's views of them.
  rest.precondition = obligation.precondition;
  rest.observations = obligation.observations;
  rest.source.undefined = obligation.source.undefined;
  rest.target.undefined = obligation.target.undefined;
  const auto near = within(reach, table_.mentionedBy(rootsOf(rest)));
  const auto isOpen = [&](const Cut& cut) {
    return (!cut.isShared && cut.replacement == nullptr) || near.contains(&cut);
  };
  Unfolder unfold(table_, isOpen, limit);
  for (Term* term : termsOf(rest))
    *term = unfold(*term);
  if (rest.precondition.mentions(Role::SourceChoice | Role::Read))
    throw CannotUnfold();
  return decide(rest, reach, deadline);
}

Steps::Result Steps::decide(Obligation& obligation, Reach reach, Deadline deadline) {
  const auto chooses = [](Term term) { return term.mentions(Role::SourceFixed); };
  if (reach.view == Reach::View::Original && llvm::any_of(rootsOf(obligation), chooses))
    return Result::Fails;
  obligation.target.approximations.push_back({Approximation::Kind::Opaque, "a shared value"});
  Refinement refinement(obligation, simplify_, techniques_, deadline);
  if (refinement.decide().verdict == Verdict::Proved)
    return Result::Holds;
  return refinement.ranOutOfTime() ? Result::Timeout : Result::Fails;
}

} // namespace assay
