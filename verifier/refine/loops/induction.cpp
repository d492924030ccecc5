/// The pair is encoded a few times. The first encoding shows which loops and lanes go together.
/// Lanes start out as never poison and never undef, and gain those states until no trip adds one,
/// which keeps the terms small. The solver looks for further invariants only if that is not enough.

#include "verifier/refine/loops/induction.h"

#include "encoders/semantics/bound.h"
#include "encoders/semantics/not_modelled.h"
#include "verifier/refine/loops/pairing.h"
#include "verifier/refine/loops/rewrite.h"
#include "verifier/refine/loops/step.h"

namespace assay {
namespace {

constexpr double invariantShare = 0.4;

/// A state moves along a chain of lanes by one link a round, so after these all lanes get it.
constexpr unsigned patientRounds = 6;

/// Whether the plan had to allow a state that the encoding lacks.
bool allowStates(const Obligation& obligation, InductionPlan& plan, bool allowAll) {
  bool lacksState = false;
  const auto allow = [&](bool& allowed, Term state, Term next) {
    const bool lacks = state.isZero() && !next.isZero();
    allowed |= lacks || allowAll;
    lacksState |= lacks;
  };
  for (auto [side, planned] :
       llvm::zip_equal(std::array{&obligation.source, &obligation.target}, plan.loops))
    for (const InductiveLoop& loop : loopsOf(*side))
      for (const CarriedLane& lane : loop.lanes)
        if (!lane.partner) {
          InductionPlan::Lane& states = planned[loop.name].lanes[lane.name];
          allow(states.mayBePoison, lane.later.poison, lane.next.poison);
          allow(states.mayBeUndef, lane.later.undef, lane.nextIsUndef);
        }
  return lacksState;
}

Obligation encodeTrips(const ObligationEncoder& encode, Graph& graph,
                       const EncodingOptions& options) {
  InductionPlan& plan = *options.induction;
  for (unsigned round = 1;; ++round) {
    plan.sourceLoops.clear();
    Obligation obligation = encode(graph, options);
    const bool lacksState = allowStates(obligation, plan, round >= patientRounds);
    if (!plan.isPaired)
      pairLoops(obligation, plan);
    else if (!lacksState)
      return obligation;
  }
}

} // namespace

Induction proveByInduction(const ObligationEncoder& encode, const EncodingOptions& options,
                           Deadline deadline, Decider decide) try {
  InductionPlan plan;
  EncodingOptions inductive = options;
  inductive.induction = &plan;
  inductive.sourceUnroll = inductive.targetUnroll = 0;
  bool needsTime = false;
  for (bool withInvariants : {false, true}) {
    const auto encodeStep = [&](Graph& graph, const EncodingOptions& narrowed) {
      Obligation obligation = encodeTrips(encode, graph, narrowed);
      const Deadline forInvariants = deadline.share(invariantShare);
      makeInductive(obligation, withInvariants ? std::optional(forInvariants) : std::nullopt);
      needsTime |= forInvariants.passed();
      return obligation;
    };
    Outcome outcome = decide(encodeStep, inductive, deadline);
    if (outcome.verdict == Verdict::Proved) {
      outcome.stage = "induction";
      return {std::move(outcome)};
    }
    if (outcome.reason == "timeout" || deadline.passed())
      return {std::nullopt, true};
  }
  return {std::nullopt, needsTime};
} catch (const NotModelled&) {
  return {};
} catch (const NeedsBound&) {
  return {};
}

} // namespace assay
