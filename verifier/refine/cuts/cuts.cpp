/// A long function and its optimised form differ in many small places. As one formula that is hard
/// twice over: a small difference hides under all the arithmetic that follows it, and each use of a
/// value that may be undef copies all that went before.
///
/// So the source is turned into the target step by step. In program order, each value of the source
/// looks for a value of the target that refines it, whatever the values shared so far may be, and
/// is then replaced by it. Each step leaves a program that refines the one before. What remains
/// is an obligation in which both sides are nearly the same.

#include "verifier/refine/cuts/cuts.h"

#include "encoders/semantics/not_modelled.h"
#include "encoders/term/graph.h"
#include "verifier/refine/cuts/forms.h"
#include "verifier/refine/cuts/monotony.h"
#include "verifier/refine/cuts/steps.h"
#include "verifier/refine/cuts/unfolder.h"
#include "verifier/refine/loops/rewrite.h"

namespace assay {
namespace {

using enum Reach::View;

/// A rewrite mostly looks into its latest operands, and an analysis into all, some levels deep.
constexpr std::array<Reach, 10> reaches{{{0, Reach::all, 16},
                                         {1, 1, 20},
                                         {1, 2, 20},
                                         {1, Reach::all, 24},
                                         {2, Reach::all, 32},
                                         {1, Reach::all, 24, InContext},
                                         {1, Reach::all, 32, Original},
                                         {4, Reach::all, 64},
                                         {3, Reach::all, 64, Original},
                                         {7, Reach::all, 200}}};
constexpr std::array<Reach, 2> unlikelyReaches{reaches[0], reaches[3]};
constexpr double firstLikelyShare = 0.15;
constexpr Deadline::Seconds leastTime{0.003};
constexpr double lastShare = 0.5;
/// No unfolding may be larger than the encoding by more than this.
constexpr std::size_t growthLimit = 20;
constexpr std::size_t smallSize = 1000;

class Sweep {
public:
  Sweep(Obligation& obligation, Techniques techniques, Deadline deadline)
      : obligation_(obligation), deadline_(deadline), simplify_(techniques.simplify),
        table_(obligation, rootsOf(obligation)), forms_(table_, simplify_),
        steps_(table_, simplify_, techniques),
        limit_(growthLimit * (smallSize + obligation.precondition.graph().size())),
        isHeld_(obligation.precondition.graph().variable("held", 1)),
        last_(table_.cutsOf(Side::Target).data()) {}

  bool prove() {
    if (table_.isEntangled())
      return false;
    for (Cut& target : table_.cutsOf(Side::Target))
      if (target.isUsed)
        list(target);
    for (Cut& source : table_.cutsOf(Side::Source)) {
      if (deadline_.passed())
        return false;
      if (source.isUsed)
        replace(source);
    }
    for (const Reach reach : reaches) {
      if (reach.breadth != Reach::all || reach.view == InContext)
        continue;
      if (const Steps::Result result =
              steps_.completes(obligation_, reach, limit_, deadline_.share(lastShare));
          result != Steps::Result::Fails)
        return result == Steps::Result::Holds;
    }
    return false;
  }

private:
  /// Values of the target with one form, and how many of them have been taken in turn.
  struct Alike {
    llvm::SmallVector<Cut*, 1> cuts;
    unsigned taken = 0;
  };

  /// Files a value under its form. One that repeats an earlier value is replaced by that.
  void list(Cut& target) {
    Unfolder unfold(table_, [&](const Cut& cut) { return &cut == &target; }, limit_);
    const Form form = forms_.of(unfold(laneWith(*target.standIn, StandIn::IsHeld, isHeld_)),
                                [](Term) { return true; });
    Alike& alike = byForm_[{form.lane.bits, form.lane.poison}];
    if (!alike.cuts.empty() && !form.hasFixedChoices) {
      target.replacement = alike.cuts.front();
      return;
    }
    alike.cuts.push_back(&target);
    byBits_[form.lane.bits] = &target;
  }

  void replace(Cut& source) {
    const auto open = within(reaches.front(), &source);
    Unfolder unfold(table_, [&](const Cut& cut) { return open.contains(&cut); }, limit_);
    const Form form =
        forms_.of(unfold(laneWith(*source.standIn, StandIn::IsHeld, isHeld_)),
                  [&](Term choice) { return llvm::is_contained(source.ownChoices, choice); });
    if (const auto found = byForm_.find({form.lane.bits, form.lane.poison});
        found != byForm_.end()) {
      auto& [cuts, taken] = found->second;
      share(source, *cuts[std::min<std::size_t>(taken++, cuts.size() - 1)]);
    } else if (form.lane.bits.isConstant()) {
      source.constant = form.lane.bits;
    } else {
      search(source, byBits_.lookup(form.lane.bits));
    }
  }

  void search(Cut& source, Cut* withSameBits) {
    if (!partners_)
      partners_.emplace(table_);
    for (const Partners::Guess guess : partners_->of(source, last_, withSameBits)) {
      if (!replaces(source, guess))
        continue;
      if (guess.cut != nullptr)
        share(source, *guess.cut);
      source.constant = guess.constant;
      return;
    }
  }

  bool replaces(Cut& source, Partners::Guess guess) {
    const Deadline deadline = deadline_.share(guess.isLikely ? likelyShare_ : 0).atLeast(leastTime);
    Steps::Result result = Steps::Result::Fails;
    // More terms would only make a hard step harder.
    for (const Reach reach : guess.isLikely ? llvm::ArrayRef(reaches) : unlikelyReaches)
      if (result == Steps::Result::Fails)
        result = steps_.replaces(source, guess, reach, deadline);
    // After one value that has lost its partner, all its users tend to be hard.
    if (guess.isLikely && result == Steps::Result::Timeout)
      likelyShare_ /= 2;
    return result == Steps::Result::Holds;
  }

  void share(Cut& source, Cut& target) {
    source.replacement = &target;
    if (!std::exchange(target.isShared, true))
      last_ = &target;
  }

  Obligation& obligation_;
  Deadline deadline_;
  Simplifier simplify_;
  CutTable table_;
  Forms forms_;
  Steps steps_;
  std::size_t limit_;
  Term isHeld_; ///< Left open, so that a form shows which reads have a fixed choice behind them.
  const Cut* last_; ///< The value of the target that was shared last.
  double likelyShare_ = firstLikelyShare;
  std::optional<Partners> partners_;
  llvm::DenseMap<std::pair<Term, Term>, Alike> byForm_;
  llvm::DenseMap<Term, Cut*> byBits_;
};

} // namespace

std::optional<Outcome> proveByCuts(const ObligationEncoder& encode, EncodingOptions options,
                                   Deadline deadline) try {
  // Induction puts terms for variables, and would miss those behind a stand-in.
  if (!options.techniques.split || options.induction != nullptr)
    return std::nullopt;
  options.standIns = true;
  Graph graph;
  Obligation obligation = encode(graph, options);
  dropUndefinedThatPoisonPrevents(obligation.source);
  if (obligation.source.standIns.empty() || obligation.obstacleToProof() ||
      !Sweep(obligation, options.techniques, deadline).prove())
    return std::nullopt;
  return Outcome{
      .verdict = Verdict::Proved, .stage = cutsStage, .assumptions = obligation.assumptions};
} catch (const CannotUnfold&) {
  return std::nullopt;
} catch (const NotModelled&) {
  // The encoder needed to see a term that was hidden.
  return std::nullopt;
}

} // namespace assay
