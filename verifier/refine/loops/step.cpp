/// Paired loops make their trips in step. At the start of a later trip the target's carried values
/// refine the source's, and a program only loses behaviours on more defined values, so both sides
/// may start from the same arbitrary ones. The obligation is then the usual one, and in addition
/// that both sides go round again together, with values that again refine. Any real pair of runs is
/// a chain of such steps, and the first trip, from each side's own initial values, is one of them.

#include "verifier/refine/loops/step.h"

#include "encoders/semantics/not_modelled.h"
#include "encoders/semantics/reads.h"
#include "encoders/term/build.h"
#include "verifier/refine/claim.h"
#include "verifier/refine/loops/rewrite.h"
#include "verifier/refine/undef_inputs.h"
#include "verifier/refine/witness/matching.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

class Step {
public:
  explicit Step(Obligation& obligation)
      : obligation_(obligation), graph_(obligation.precondition.graph()) {
    for (const InductiveLoop& target : loopsOf(obligation.target))
      if (target.partner
              ? !llvm::is_contained(llvm::make_pointer_range(sources()), target.partner) ||
                    !targetOf_.try_emplace(target.partner, &target).second
              : !target.repeats.isZero())
        throw NotModelled("induction over loops that do not correspond");
  }

  void build(Invariants invariants, Techniques techniques, Deadline forInvariants) && {
    for (const InductiveLoop& source : sources()) {
      checkTermination(source);
      obligation_.precondition &= source.isFirstTrip | (source.entered & source.lastTripShowed);
    }
    for (const InductiveLoop* loop : loopsOf(obligation_))
      if (loop->repeats.isZero() && !loop->partner)
        obligation_.precondition &= loop->isFirstTrip;
    const Liveness liveness(obligation_);
    if (liveness.needsInexactState())
      throw NotModelled("induction over state that is not followed");
    if (invariants != Invariants::None)
      assumeInvariants(obligation_, invariants, liveness, techniques, forInvariants);
    for (const InductiveLoop& source : sources())
      if (const InductiveLoop* target = targetOf_.lookup(&source))
        addClaims(source, *target);
      else
        obligation_.source.undefined.push_back({source.repeats, "it goes round alone"});
    listStatesAsInputs();
    pinEarlyChoices();
  }

private:
  Loops sources() const { return loopsOf(obligation_.source); }

  /// Paired loops run forever together. A loop that is alone must end, or else be UB.
  void checkTermination(const InductiveLoop& source) const {
    const auto isInside = [&](const InductiveLoop* inner) {
      return inner->firstId > source.firstId && inner->firstId < source.endId;
    };
    const InductiveLoop* target = targetOf_.lookup(&source);
    if (!source.repeats.isZero() &&
        (target ? target->forbidden > source.forbidden
                : source.forbidden == EndlessRuns::None || !source.isSilent ||
                      llvm::any_of(targetOf_.keys(), isInside)))
      throw NotModelled("induction that would have to show that a loop ends");
  }

  void observe(Term when, Lane source, Lane target) {
    obligation_.observations.push_back(
        {"a loop's state", Type::integer(source.bits.width()), when, source, target});
  }

  void addClaims(const InductiveLoop& source, const InductiveLoop& target) {
    obligation_.precondition &= source.isFirstTrip | target.entered;
    observe(graph_.boolean(true), definedLane(source.repeats), definedLane(target.repeats));
    for (const CarriedLane& lane : target.lanes)
      if (const CarriedLane* partner = lane.partner)
        observe(source.repeats, {lane.convert(partner->next.bits), partner->next.poison},
                lane.next);
    // Going round restarts the loops that follow, so the sides must agree on which those are.
    for (const InductiveLoop& other : loopsOf(obligation_.target))
      if (other.partner &&
          (other.partner->firstId < source.firstId) != (other.firstId < target.firstId))
        observe(source.repeats, definedLane(graph_.boolean(true)), definedLane(other.isFirstTrip));
  }

  /// A choice that the source makes before a loop serves all its trips, so it must not depend on
  /// the trip. It copies a choice that the target has made by then, or takes its default.
  void pinEarlyChoices() {
    std::vector<Term> early = variablesOf(rootsOf(obligation_), Role::SourceFixed);
    std::erase_if(early, [&](Term choice) {
      return sources().empty() || choice.id() >= obligation_.source.loops.back()->firstId;
    });
    if (early.empty())
      return;
    Goal goal{excuseOf(obligation_), graph_.boolean(true)};
    for (const Claim& claim : claimsOf(obligation_))
      goal.claim &= claim.holds;
    Simplifier simplify;
    const llvm::DenseMap<Term, Term> partners =
        matchChoices({goal.excuse, goal.claim}, HintedChoices(goal, simplify));
    Substitution pin;
    for (Term choice : early) {
      const Term partner = partners.lookup(choice);
      const bool isInTime =
          partner && llvm::all_of(targetOf_, [&](const auto& loops) {
            return choice.id() >= loops.first->firstId || partner.id() < loops.second->firstId;
          });
      pin.set(choice, isInTime ? partner : withDefaults(choice, Role::SourceChoice));
    }
    rewrite(obligation_, std::move(pin));
    const auto isFrozenRead = [](Term choice) {
      return static_cast<bool>(choice.symbol().standsFor);
    };
    if (llvm::any_of(early, isFrozenRead))
      hideUndefFlags(obligation_);
  }

  /// So that the engine tries states that are not undef first.
  void listStatesAsInputs() {
    for (const InductiveLoop* loop : loopsOf(obligation_)) {
      for (const CarriedLane& lane : loop->lanes)
        if (!lane.partner)
          obligation_.inputs.push_back({lane.name, lane.type, {lane.later}});
      if (loop->undefInMemory)
        obligation_.inputs.push_back(*loop->undefInMemory);
    }
  }

  Obligation& obligation_;
  Graph& graph_;
  llvm::DenseMap<const InductiveLoop*, const InductiveLoop*> targetOf_;
};

} // namespace

void makeInductive(Obligation& obligation, Invariants invariants, Techniques techniques,
                   Deadline forInvariants) {
  Step(obligation).build(invariants, techniques, forInvariants);
}

} // namespace assay
