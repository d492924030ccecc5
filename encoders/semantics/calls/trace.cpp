/// All that a callee does is a function of its call's epoch. Exactly, the epoch is the number of
/// effects so far, which is a term. But a pass seldom moves a call, so the first attempt guesses
/// which call of the source each of the target's is, and gives both one constant. Then all that
/// follows from them is the same term, and it remains to show that the guess was right.

#include "encoders/semantics/calls/trace.h"

#include "encoders/semantics/not_modelled.h"
#include "encoders/semantics/reads.h"
#include "encoders/term/build.h"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

constexpr std::size_t maxCandidates = 24;
constexpr std::size_t maxPairs = 20'000;

bool haveSameArguments(World& world, const Effect& left, const Effect& right) {
  for (auto [first, second] : llvm::zip_equal(left.arguments, right.arguments))
    for (auto [one, other] : llvm::zip_equal(first.lanes, second.lanes))
      if (!world.areSame(one.bits, other.bits) &&
          !world.areSame(withDefaults(one.bits, Role::Read), withDefaults(other.bits, Role::Read)))
        return false;
  return true;
}

class TraceComparison {
public:
  TraceComparison(Memory& source, Memory& target, std::vector<Observation>& observations)
      : source_(source), target_(target), world_(source.world()),
        yes_(world_.graph().boolean(true)), observations_(observations) {}

  void byGuess(llvm::ArrayRef<Effect> sources, llvm::ArrayRef<Effect> targets) {
    std::vector<bool> isPaired(sources.size());
    const bool keepsOrder = llvm::is_sorted(targets, [](const Effect& left, const Effect& right) {
      return left.partner < right.partner;
    });
    for (const Effect& target : targets) {
      if (!target.partner) {
        requireInSource(target, ~yes_);
        continue;
      }
      const Effect& source = sources[*target.partner];
      isPaired[*target.partner] = true;
      require("only one side calls " + source.callee, yes_, source.reached, target.reached);
      if (!keepsOrder)
        require("the calls before " + source.callee + " differ", source.reached,
                source.before.lastEffect, target.before.lastEffect);
      compare(source, target, source.reached);
    }
    for (auto [source, paired] : llvm::zip_equal(sources, isPaired))
      if (!paired)
        requireInTarget(source, ~yes_);
  }

  void byPosition(llvm::ArrayRef<Effect> sources, llvm::ArrayRef<Effect> targets) {
    std::vector<Term> inSource(targets.size(), ~yes_);
    std::size_t pairs = 0;
    for (const Effect& source : sources) {
      Term inTarget = ~yes_;
      for (auto [target, found] : llvm::zip_equal(targets, inSource)) {
        if (source.key != target.key)
          continue;
        const Term coincide = source.epoch == target.epoch ? yes_ : eq(source.epoch, target.epoch);
        if (world_.simplified(source.reached & target.reached & coincide).isZero())
          continue;
        if (++pairs > maxPairs)
          throw NotModelled("so many calls that may be the same one");
        inTarget |= target.reached & coincide;
        found |= source.reached & coincide;
        compare(source, target, source.reached & target.reached & coincide);
      }
      requireInTarget(source, inTarget);
    }
    for (auto [target, found] : llvm::zip_equal(targets, inSource))
      requireInSource(target, found);
  }

private:
  void require(std::string otherwise, Term when, Term source, Term target) {
    if (!world_.areSame(source, target))
      observe(world_,
              {std::move(otherwise), Type(), when, definedLane(source), definedLane(target)},
              observations_);
  }

  void requireInTarget(const Effect& source, Term isThere) {
    require("the source calls " + source.callee + " where the target does not", source.reached,
            yes_, isThere);
  }

  void requireInSource(const Effect& target, Term isThere) {
    require("the target calls " + target.callee + " where the source does not", target.reached,
            isThere, yes_);
  }

  void compare(const Effect& source, const Effect& target, Term when) {
    for (auto [number, before, after] : llvm::enumerate(source.arguments, target.arguments))
      for (auto [index, first, second] : llvm::enumerate(before.lanes, after.lanes)) {
        if (first == second)
          continue;
        const std::string place = before.type.describeLane(index);
        observe(world_,
                {fmt::format("{}{}argument {} of {}", place, place.empty() ? "" : " of ",
                             number + 1, source.callee),
                 before.type.laneType(index), when, first, second},
                observations_);
      }
    compareMemory({&source_, source.before}, {&target_, target.before}, source.sight, when,
                  "at the call to " + source.callee, observations_);
  }

  Memory& source_;
  Memory& target_;
  World& world_;
  Term yes_;
  std::vector<Observation>& observations_;
};

} // namespace

std::optional<std::size_t> CallTrace::takePartner(const Effect& effect) {
  if (effects_.empty())
    for (auto [index, other] : llvm::enumerate(source_->effects_))
      unpaired_[other.key].push_back(index);
  std::deque<std::size_t>& candidates = unpaired_[effect.key];
  if (candidates.empty())
    return std::nullopt;
  constexpr unsigned perfect = 7;
  std::size_t best = 0;
  unsigned bestScore = 0;
  const std::size_t count = std::min(candidates.size(), maxCandidates);
  for (std::size_t index = 0; count > 1 && index < count && bestScore < perfect; ++index) {
    const Effect& other = source_->effects_[candidates[index]];
    const unsigned score =
        (world_.areSame(other.reached, effect.reached) ? 3 : 0) +
        (world_.areSame(other.before.lastEffect, effect.before.lastEffect) ? 2 : 0) +
        (haveSameArguments(world_, other, effect) ? 2 : 0);
    if (score > bestScore)
      std::tie(best, bestScore) = std::pair(index, score);
  }
  const std::size_t partner = candidates[best];
  candidates.erase(candidates.begin() + best);
  return partner;
}

Term CallTrace::add(Effect effect) {
  const Term last = effect.before.lastEffect;
  if (!world_.guesses()) {
    effect.epoch = displaced(last, 1);
  } else if (source_ == nullptr) {
    effect.epoch = constantLike(last, effects_.size() + 1);
  } else {
    effect.partner = takePartner(effect);
    effect.epoch =
        constantLike(last, effect.partner.value_or(source_->effects_.size() + effects_.size()) + 1);
  }
  return effects_.emplace_back(std::move(effect)).epoch;
}

void compareTraces(const CallTrace& source, Memory& sourceMemory, const CallTrace& target,
                   Memory& targetMemory, std::vector<Observation>& observations) {
  TraceComparison comparison(sourceMemory, targetMemory, observations);
  if (sourceMemory.world().isGuessing())
    comparison.byGuess(source.effects(), target.effects());
  else
    comparison.byPosition(source.effects(), target.effects());
}

} // namespace assay
