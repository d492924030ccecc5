/// The pair is encoded a few times. The first encoding shows which loops and lanes go together.
/// Lanes start out as never poison and never undef, and gain those states until no trip adds one,
/// which keeps the terms small. The solver looks for further invariants only if that is not enough.

#include "verifier/refine/loops/induction.h"

#include "encoders/semantics/bound.h"
#include "encoders/semantics/not_modelled.h"
#include "verifier/refine/loops/pairing.h"
#include "verifier/refine/loops/rewrite.h"
#include "verifier/refine/loops/step.h"
#include "verifier/refine/undef_outside.h"

namespace assay {
namespace {

constexpr double invariantShare = 0.4;
/// A step that holds without undef from outside seldom fails with it, but may take far longer.
constexpr double undefShare = 0.5;

/// A state moves along a chain of lanes by one link a round, so after these all lanes get it.
constexpr unsigned patientRounds = 8;
constexpr unsigned maxRounds = 24;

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

/// What one attempt may use.
struct Means {
  Invariants invariants;
  Precision precision;
};

constexpr std::array<Means, 4> attempts{{{Invariants::None, Precision::Guessed},
                                         {Invariants::Signs, Precision::Guessed},
                                         {Invariants::Ranges, Precision::Guessed},
                                         {Invariants::Ranges, Precision::Exact}}};

/// The engine has asked for a closer encoding in order to refute, which is of no use here.
struct StepFails : std::exception {};

} // namespace

Induction::Induction(const ObligationEncoder& encode, const EncodingOptions& options,
                     Deadline whole, Decider decide)
    : encode_(encode), options_(options), whole_(whole), decide_(decide) {
  options_.induction = &plan_;
  options_.sourceUnroll = options_.targetUnroll = 0;
}

std::optional<Outcome> Induction::prove(Deadline deadline) {
  for (; failures_ < attempts.size(); ++failures_) {
    options_.precision = attempts[failures_].precision;
    if (options_.precision == Precision::Exact && !hasGuessed_)
      break;
    needsTime_ = false;
    try {
      if (std::optional<Outcome> proof = attempt(attempts[failures_].invariants, deadline))
        return proof;
    } catch (const NotModelled&) {
      break;
    } catch (const NeedsBound&) {
      break;
    }
    if (needsTime_ || deadline.passed())
      return std::nullopt;
  }
  failures_ = attempts.size();
  return std::nullopt;
}

std::optional<Outcome> Induction::attempt(Invariants invariants, Deadline deadline) try {
  const auto deadlineFor = [&](const EncodingOptions& options) {
    return options.undefOutside ? whole_.share(undefShare) : deadline;
  };
  Outcome outcome = decideWithUndefOutside(
      [&](Graph& graph, const EncodingOptions& narrowed) {
        if (narrowed.precision != options_.precision)
          throw StepFails();
        return encodeStep(graph, narrowed, invariants, deadlineFor(narrowed));
      },
      options_, deadline,
      [&](const ObligationEncoder& encode, const EncodingOptions& options, Deadline) {
        holdsWithoutUndefOutside_ |= options.undefOutside;
        return decide_(encode, options, deadlineFor(options));
      });
  needsTime_ |= outcome.reason == "timeout";
  outcome.stage = "induction";
  return outcome.verdict == Verdict::Proved ? std::optional(std::move(outcome)) : std::nullopt;
} catch (const StepFails&) {
  return std::nullopt;
}

Obligation Induction::encodeTrips(Graph& graph, const EncodingOptions& options) {
  for (unsigned round = 1; round < maxRounds; ++round) {
    plan_.sourceLoops.clear();
    plan_.hasGrown = false;
    Obligation obligation = encode_(graph, options);
    const bool lacksState = allowStates(obligation, plan_, round >= patientRounds);
    if (plan_.hasGrown)
      continue;
    if (!plan_.isPaired)
      pairLoops(obligation, plan_);
    else if (!lacksState)
      return obligation;
  }
  throw NotModelled("induction over loops whose state keeps growing");
}

Obligation Induction::encodeStep(Graph& graph, const EncodingOptions& options,
                                 Invariants invariants, Deadline deadline) {
  Obligation obligation = encodeTrips(graph, options);
  const Deadline forInvariants = deadline.share(invariantShare);
  makeInductive(obligation, invariants, options.techniques, forInvariants);
  needsTime_ |= forInvariants.passed();
  // The engine spends nothing on a counterexample that is provisional.
  hasGuessed_ |= std::exchange(obligation.isProvisional, true);
  return obligation;
}

} // namespace assay
