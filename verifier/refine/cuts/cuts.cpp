/// A long function and its optimised form differ in many small places. As one formula that is hard
/// twice over: a small difference hides under all the arithmetic that follows it, and each use of a
/// value that may be undef copies all that went before.
///
/// So the source is turned into the target step by step. In program order, each value of the source
/// looks for a value of the target that refines it, whatever the values shared so far may be, and
/// is then replaced by it. Each step leaves a program that refines the one before. What remains
/// is an obligation in which both sides are nearly the same.
///
/// A step may pick only those fixed choices of the source that nothing else mentions. It must hold
/// for every value of the others, which the last obligation is then free to pick.

#include "verifier/refine/cuts/cuts.h"

#include "encoders/term/build.h"
#include "verifier/refine/cuts/forms.h"
#include "verifier/refine/cuts/partners.h"
#include "verifier/refine/cuts/unfolder.h"
#include "verifier/refine/loops/rewrite.h"
#include "verifier/refine/refinement.h"

#include <deque>

namespace assay {
namespace {

/// How many shared values deep a proof looks, try by try, for facts such as known bits.
constexpr std::array depths{0U, 1U, 2U, 4U, 7U};
constexpr std::size_t termsPerStep = 4000;
constexpr std::size_t termsPerTermAtLast = 20;
constexpr double stepShare = 0.05;
constexpr double lastShare = 0.5;

/// The values of the target that lie under fewer than `depth` shared ones, or are not shared.
Unfolder::IsOpen openTo(unsigned depth, llvm::ArrayRef<Cut*> roots) {
  llvm::DenseSet<const Cut*> open;
  llvm::SmallVector<Cut*> level(roots);
  for (; depth > 0; --depth) {
    llvm::SmallVector<Cut*> next;
    while (!level.empty())
      if (const Cut& cut = level.pop_back_val()->resolved();
          open.size() < termsPerStep * roots.size() && open.insert(&cut).second)
        llvm::append_range(cut.isShared ? next : level, cut.operands);
    level = std::move(next);
  }
  return [open = std::move(open)](const Cut& cut) { return !cut.isShared || open.contains(&cut); };
}

class Sweep {
public:
  Sweep(Obligation& obligation, Techniques techniques, Deadline deadline)
      : obligation_(obligation), graph_(obligation.precondition.graph()), techniques_(techniques),
        deadline_(deadline), table_(obligation, rootsOf(obligation)), forms_(table_, simplify_),
        lastLimit_(termsPerStep + (termsPerTermAtLast * graph_.size())) {}

  bool prove() {
    if (table_.isEntangled() || table_.cutsOf(Side::Target).empty())
      return false;
    for (Cut& target : table_.cutsOf(Side::Target))
      if (target.isUsed)
        list(target);
    const Cut* near = table_.cutsOf(Side::Target).data();
    for (Cut& source : table_.cutsOf(Side::Source)) {
      if (deadline_.passed())
        return false;
      if (Cut* partner = source.isUsed ? partnerOf(source, near) : nullptr) {
        near = partner->isShared ? near : partner;
        source.replacement = partner;
        partner->isShared = true;
      }
    }
    return llvm::any_of(depths, [&](unsigned depth) { return restHolds(depth); });
  }

private:
  /// Files a value under its form. One that repeats an earlier value is replaced by that.
  void list(Cut& target) {
    Unfolder unfold(table_, [&](const Cut& cut) { return &cut == &target; }, lastLimit_);
    const Form form = forms_.of(unfold(target.standIn->lane), [](Term) { return true; });
    std::deque<Cut*>& alike = byForm_[{form.lane.bits, form.lane.poison}];
    if (!alike.empty() && !form.hasFixedChoices) {
      target.replacement = alike.front();
      return;
    }
    alike.push_back(&target);
    byBits_[form.lane.bits] = &target;
  }

  Cut* partnerOf(Cut& source, const Cut* near) {
    Unfolder unfold(table_, [](const Cut&) { return false; }, termsPerStep);
    const Form form = forms_.of(unfold(source.standIn->meaning), [&](Term choice) {
      return llvm::is_contained(source.ownChoices, choice);
    });
    if (const auto found = byForm_.find({form.lane.bits, form.lane.poison});
        found != byForm_.end()) {
      std::deque<Cut*>& alike = found->second;
      while (alike.size() > 1 && alike.front()->isShared)
        alike.pop_front();
      return alike.front();
    }

    if (!partners_)
      partners_.emplace(table_);
    Cut* sameBits = byBits_.lookup(form.lane.bits);
    const auto guesses =
        partners_->of(source, near, sameBits != nullptr ? sameBits : llvm::ArrayRef<Cut*>());
    for (unsigned depth : depths)
      for (const Partners::Guess guess : guesses)
        if ((guess.isLikely || depth <= 1) && refines(source, *guess.cut, depth))
          return guess.cut;
    return nullptr;
  }

  bool refines(Cut& source, Cut& target, unsigned depth) {
    const auto forAnyValue = [&](Term variable) {
      return variable.mentions(Role::SourceFixed) &&
                     !llvm::is_contained(source.ownChoices, variable)
                 ? graph_.variable(variable.symbol().name, variable.width())
                 : variable;
    };
    Unfolder unfold(table_, openTo(depth, {&source, &target}), termsPerStep, forAnyValue);
    // As a read, it comes after the fixed choices, which must do for both of its values.
    const Term isHeld = graph_.variable("held", 1, Role::TargetRead);
    const auto laneOf = [&](const Cut& cut) {
      return unfold(laneWith(*cut.standIn, StandIn::IsHeld, isHeld));
    };
    Obligation step;
    step.precondition = graph_.boolean(true);
    try {
      step.observations = {
          {{}, source.standIn->type, step.precondition, laneOf(source), laneOf(target)}};
    } catch (const CannotUnfold&) {
      return false;
    }
    return holds(step, stepShare);
  }

  bool restHolds(unsigned depth) {
    Obligation rest;
    rest.inputs = obligation_.inputs;
    rest.precondition = obligation_.precondition;
    rest.observations = obligation_.observations;
    rest.source.undefined = obligation_.source.undefined;
    rest.target.undefined = obligation_.target.undefined;
    Unfolder unfold(table_, openTo(depth, table_.mentionedBy(rootsOf(rest))), lastLimit_);
    for (Term* term : termsOf(rest))
      *term = unfold(*term);
    return !rest.precondition.mentions(Role::SourceChoice | Role::Read) && holds(rest, lastShare);
  }

  bool holds(Obligation& obligation, double share) {
    obligation.target.approximations.push_back({Approximation::Kind::Opaque, "a shared value"});
    return !deadline_.passed() &&
           Refinement(obligation, simplify_, techniques_, deadline_.share(share))
                   .decide()
                   .verdict == Verdict::Proved;
  }

  Obligation& obligation_;
  Graph& graph_;
  Techniques techniques_;
  Deadline deadline_;
  Simplifier simplify_{techniques_.simplify};
  CutTable table_;
  Forms forms_;
  std::size_t lastLimit_;
  std::optional<Partners> partners_;
  llvm::DenseMap<std::pair<Term, Term>, std::deque<Cut*>> byForm_;
  llvm::DenseMap<Term, Cut*> byBits_;
};

} // namespace

bool proveByCuts(const ObligationEncoder& encode, EncodingOptions options, Deadline deadline) {
  options.standIns = true;
  Graph graph;
  Obligation obligation = encode(graph, options);
  try {
    return !obligation.obstacleToProof() && Sweep(obligation, options.techniques, deadline).prove();
  } catch (const CannotUnfold&) {
    return false;
  }
}

} // namespace assay
