/// One trip is the least that can be encoded, and induction on it ends most sound cases, so that
/// comes first. A small bound then finds most faults, and after that the bound doubles. Once a
/// `bounded` verdict is in hand the larger bounds share a small budget, since they seldom change
/// it; until then, and for the bound that the user fixed, they have all the time.

#include "verifier/refine/loops/schedule.h"

#include "encoders/semantics/bound.h"
#include "encoders/semantics/too_many_reads.h"
#include "encoders/term/graph.h"
#include "verifier/refine/loops/cut_offs.h"
#include "verifier/refine/loops/induction.h"
#include "verifier/refine/undef_outside.h"

#include <fmt/format.h>

namespace assay {
namespace {

constexpr unsigned firstBound = 2;
constexpr unsigned usualLimit = 16;
/// For loops with constant trip counts, and while no execution ends within the bound.
constexpr unsigned farLimit = 1024;

constexpr double firstShare = 0.02;
constexpr double usualShare = 0.04;
constexpr double quickInductionShare = 0.04;
constexpr double inductionShare = 0.15;
constexpr double hardInductionShare = 0.7;
constexpr double interimShare = 0.1;
constexpr double farShare = 0.005;

class Schedule {
public:
  Schedule(const ObligationEncoder& encode, const EncodingOptions& options, Deadline deadline,
           Decider decide)
      : encode_(encode), options_(options), deadline_(deadline), decide_(decide),
        fixedLimit_(std::max(options.sourceUnroll, options.targetUnroll)),
        isFixed_(options.sourceUnroll != 0 && options.targetUnroll != 0) {}

  Outcome run() && {
    Induction induction(encode_, options_, deadline_, decide_);
    Outcome outcome = unknownIfNotModelled([&] { return search(induction); });
    if (induction.holdsWithoutUndefOutside())
      return blamingUndefOutside(std::move(outcome));
    return outcome;
  }

private:
  Outcome search(Induction& induction) {
    std::optional<Outcome> proof = induction.prove(deadline_.share(quickInductionShare));
    if (proof)
      return std::move(*proof);
    const bool completed = attempt(firstBound, deadline_.share(firstShare));
    if (!isSettled())
      proof = induction.prove(deadline_.share(completed ? inductionShare : hardInductionShare));
    if (proof)
      return std::move(*proof);
    if (!isSettled())
      grow(completed ? 2 * firstBound : isCut_ ? 1 : firstBound);
    return std::move(best_);
  }

  bool isBounded() const { return best_.verdict == Verdict::Bounded; }
  bool isSettled() const {
    return best_.verdict == Verdict::Proved || best_.verdict == Verdict::Refuted;
  }

  void grow(unsigned bound) {
    const unsigned limit = isFixed_ ? fixedLimit_ : std::max(fixedLimit_, usualLimit);
    const Deadline usual = deadline_.share(usualShare);
    for (; bound / 2 < limit; bound *= 2) {
      const Deadline spare =
          fixedLimit_ == 0 ? usual : deadline_.share(bound < limit ? interimShare : 1);
      // A fault may be plain to see at the user's bound, though a smaller one is hard to prove.
      const bool completed = attempt(bound, isBounded() ? spare : deadline_);
      if (isSettled() || (!completed && (fixedLimit_ == 0 || !isBounded())))
        return;
    }
    const Deadline far = deadline_.share(farShare);
    for (; !isFixed_ && bound <= farLimit && (isCounted_ || !isBounded()); bound *= 2)
      if (!attempt(bound, isBounded() ? far : deadline_) || isSettled())
        return;
  }

  /// Whether the bound was completed.
  bool attempt(unsigned bound, Deadline deadline) {
    if (isBounded() && deadline.passed())
      return false;
    EncodingOptions bounded = options_;
    for (unsigned* trips : {&bounded.sourceUnroll, &bounded.targetUnroll})
      *trips = *trips == 0 ? bound : std::min(*trips, bound);
    try {
      return attempt(bounded, deadline);
    } catch (const NotModelled&) {
      if (!isBounded())
        throw;
      return false;
    }
  }

  bool attempt(const EncodingOptions& options, Deadline deadline) {
    EncodingOptions decided = options;
    isCut_ = false;
    bool readsOutside = false;
    const auto encodeWithin = [&](Graph& graph, const EncodingOptions& narrowed) {
      decided.shortcuts = narrowed.shortcuts;
      decided.precision = narrowed.precision;
      Obligation obligation = encode_(graph, narrowed);
      readsOutside |= obligation.readsOutside;
      if (!obligation.source.cutOffs.empty() || !obligation.target.cutOffs.empty()) {
        isCut_ = true;
        bounds_ = describeBounds(obligation);
        restrictToBounds(obligation);
      }
      return obligation;
    };
    Outcome outcome = decide_(encodeWithin, options, deadline);
    bool completed = outcome.verdict != Verdict::Unknown;
    if (outcome.verdict == Verdict::Proved && isCut_)
      qualify(outcome, decided, deadline);
    // Where loops were cut, a proof has come from `holdsToTheEnd`.
    if (readsOutside && outcome.verdict == (isCut_ ? Verdict::Bounded : Verdict::Proved)) {
      Outcome wider = confirmWithUndefOutside(encodeWithin, decided, deadline, decide_);
      completed = wider.verdict != Verdict::Unknown;
      if (wider.verdict != Verdict::Proved)
        outcome = std::move(wider);
      else if (outcome.verdict == Verdict::Proved && isCut_)
        qualify(outcome, decided, deadline);
    }
    if (outcome.verdict != Verdict::Unknown || !isBounded())
      best_ = std::move(outcome);
    return completed;
  }

  /// A proof within the bounds is a proof only if nothing lies beyond them.
  void qualify(Outcome& outcome, const EncodingOptions& options, Deadline deadline) {
    Graph graph;
    Obligation obligation;
    try {
      obligation = encode_(graph, options);
    } catch (const TooManyReads&) {
      // That still shows whether some execution ends.
      EncodingOptions defined = options;
      defined.undefInputs = false;
      obligation = encode_(graph, defined);
    }
    Coverage coverage = coverageOf(obligation, isBounded(), options.techniques, deadline);
    isCounted_ = hasCountedLoop(obligation);
    if (coverage == Coverage::All && !holdsToTheEnd(options, deadline))
      coverage = Coverage::Some;
    if (coverage == Coverage::All)
      return;
    outcome.verdict = coverage == Coverage::Some ? Verdict::Bounded : Verdict::Unknown;
    outcome.reason = fmt::format(
        "no {} with {}",
        coverage == Coverage::Some ? "counterexample" : "execution was seen to end", bounds_);
  }

  /// Executions must end in the very encoding that gives the proof. Another may make other trips,
  /// as under a fast-math licence or on undef inputs, so `coverageOf` only says when to ask.
  bool holdsToTheEnd(const EncodingOptions& options, Deadline deadline) const {
    const auto encodeEnding = [&](Graph& graph, const EncodingOptions& narrowed) {
      Obligation obligation = encode_(graph, narrowed);
      requireEnding(obligation);
      return obligation;
    };
    return decideWithUndefOutside(encodeEnding, options, deadline, decide_).verdict ==
           Verdict::Proved;
  }

  const ObligationEncoder& encode_;
  const EncodingOptions& options_;
  Deadline deadline_;
  Decider decide_;
  unsigned fixedLimit_;
  bool isFixed_;
  bool isCut_ = false; ///< This and the next two are about the latest attempt.
  std::string bounds_;
  bool isCounted_ = false;
  Outcome best_;
};

} // namespace

Outcome decideWithLoops(const ObligationEncoder& encode, const EncodingOptions& options,
                        Deadline deadline, Decider decide) {
  EncodingOptions unbounded = options;
  unbounded.sourceUnroll = unbounded.targetUnroll = 0;
  try {
    return decideWithUndefOutside(encode, unbounded, deadline, decide);
  } catch (const NeedsBound&) {
    return Schedule(encode, options, deadline, decide).run();
  }
}

} // namespace assay
