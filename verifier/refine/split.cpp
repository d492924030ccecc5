/// The source is UB or every claim holds, for some choices of the source. The choices can be made
/// anew for the UB, since it is one side of a disjunction, and for each group of claims that shares
/// none with the rest. So each group is a goal of its own, and the lanes of a vector operation give
/// goals that differ only in their variables.

#include "verifier/refine/split.h"

#include "encoders/semantics/float/float_bits.h"
#include "verifier/refine/conditions/condition_merger.h"
#include "verifier/refine/copies.h"
#include "verifier/refine/partition.h"

namespace assay {
namespace {

/// With fewer, a solver is as quick.
constexpr std::size_t fewestBlocksToMerge = 5;

/// The conditions that are not plainly true, in groups that share no choice of the source. Each
/// piece carries its own copy of the source's UB, so where that is large, the groups are few.
std::vector<std::vector<unsigned>> groupsOf(llvm::ArrayRef<Term> conditions,
                                            const IndependentParts& excuses) {
  constexpr std::size_t copiedTermLimit = 20'000;
  constexpr std::size_t largeExcuse = 200;
  auto groups = partitionBySymbols(conditions, Role::SourceChoice);
  std::erase_if(groups, [&](const auto& group) { return conditions[group.front()].isAllOnes(); });
  const std::size_t most = std::max<std::size_t>(4, copiedTermLimit / excuses.largestSize());
  if (groups.size() <= most || excuses.largestSize() < largeExcuse)
    return groups;
  std::vector<std::vector<unsigned>> joined(most);
  for (auto [index, group] : llvm::enumerate(groups))
    llvm::append_range(joined[index * most / groups.size()], group);
  return joined;
}

std::vector<Term> openFlagsOf(Term claim, const llvm::DenseSet<Term>& undefFlags) {
  std::vector<Term> flags =
      undefFlags.empty() ? std::vector<Term>() : variablesOf(claim, Role::Input);
  std::erase_if(flags, [&](Term variable) { return !undefFlags.contains(variable); });
  return flags;
}

void addHints(Goal& goal, const Claims& claims, Substitution& clear) {
  for (const Claim* claim : claims) {
    llvm::append_range(goal.targetTerms, claim->targetTerms);
    const Observation* seen = claim->observation;
    if (seen == nullptr || seen->type.kind() != Type::Kind::Float)
      continue;
    const Term target = clear(seen->target.bits);
    goal.floats.push_back({clear(seen->source.bits),
                           concat(signBit(target), fractionOf(seen->type.format(), target))});
  }
}

} // namespace

Splitter::Splitter(const Obligation& obligation, Simplifier& simplify, bool mergesConditions)
    : obligation_(obligation), simplify_(simplify), mergesConditions_(mergesConditions),
      excuse_(excuseOf(obligation)) {
  for (const Input& input : obligation.inputs)
    for (const InputLane& lane : input.lanes) {
      if (lane.poison.is(Op::Variable))
        poisonFlags_.insert(lane.poison);
      if (lane.undef.is(Op::Variable))
        undefFlags_.insert(lane.undef);
    }
  for (Term cause : disjunctsOf(excuse_))
    if (poisonFlags_.contains(cause) || undefFlags_.contains(cause))
      excluded_.insert(cause);
}

/// A cleared flag drops out of the goal, and so is zero in any model of it.
Substitution Splitter::clearFlagsExcept(const llvm::DenseSet<Term>& undefFlags) const {
  Substitution clear;
  for (Term flag : undefFlags_)
    if (!undefFlags.contains(flag))
      clear.set(flag, zeroLike(flag));
  for (Term flag : excluded_)
    clear.set(flag, zeroLike(flag));
  return clear;
}

/// Clears the poison flags that would satisfy the goal outright.
Goal Splitter::withoutPoisonInputs(Goal goal) {
  Substitution clear;
  for (Term disjunct : disjunctsOf(goal.claim | goal.excuse))
    if (poisonFlags_.contains(disjunct))
      clear.set(disjunct, zeroLike(disjunct));
  goal.excuse = simplify_(clear(goal.excuse));
  goal.claim = simplify_(clear(goal.claim));
  for (SeenFloat& seen : goal.floats)
    seen.targetNan = clear(seen.targetNan);
  return goal;
}

bool Splitter::isNew(const Goal& goal) {
  return seen_.insert(keyUpToRenaming({goal.claim, goal.excuse})).second;
}

/// Gives the excuse. The source goes first, so that the diagrams follow the order of its program.
Term Splitter::mergeConditions(Substitution& clear, llvm::MutableArrayRef<Term> conditions) {
  ConditionMerger merge(simplify_);
  Term excuse = excuse_.graph().boolean(false);
  const auto add = [&](Term cause) {
    cause = merge(simplify_(clear(cause)));
    merge.ruleOut(cause);
    excuse |= cause;
  };
  for (const UndefinedBehaviour& undefined : obligation_.source.undefined)
    add(undefined.when);
  for (Term cause : disjunctsOf(~obligation_.precondition))
    add(cause);
  for (Term& condition : conditions) {
    const Term failure = merge(~condition);
    condition = merge.isRuledOut(failure) ? allOnesLike(condition) : simplify_(~failure);
  }
  return simplify_(excuse);
}

std::vector<Piece> Splitter::split(const Claims& claims, const llvm::DenseSet<Term>& undefFlags) {
  Substitution clear = clearFlagsExcept(undefFlags);
  std::vector<Term> conditions;
  conditions.reserve(claims.size());
  // Most of a target's UB is the source's, word for word.
  llvm::DenseSet<Term> excused;
  for (const UndefinedBehaviour& undefined : obligation_.source.undefined)
    excused.insert(simplify_(clear(~undefined.when)));
  for (const Claim* claim : claims) {
    const Term condition = simplify_(clear(claim->holds));
    conditions.push_back(excused.contains(condition) ? allOnesLike(condition) : condition);
  }

  Term excuse = simplify_(clear(excuse_));
  if (mergesConditions_ && obligation_.source.waypoints.size() >= fewestBlocksToMerge &&
      !llvm::all_of(conditions, [](Term condition) { return condition.isAllOnes(); }))
    excuse = mergeConditions(clear, conditions);
  const IndependentParts excuses(excuse);

  std::vector<Piece> pieces;
  for (const std::vector<unsigned>& group : groupsOf(conditions, excuses)) {
    Piece piece;
    Term claim = excuse.graph().boolean(true);
    for (unsigned index : group) {
      piece.claims.push_back(claims[index]);
      claim &= conditions[index];
    }
    piece.wholeGoal = {excuse, claim};
    if (claim.mentions(Role::SourceChoice))
      addHints(piece.wholeGoal, piece.claims, clear);
    piece.wholeGoal.undefFlags = openFlagsOf(claim, undefFlags);
    piece.goal = piece.wholeGoal;
    piece.goal.excuse = excuses.touching(claim);
    piece.goal = withoutPoisonInputs(std::move(piece.goal));
    if (!piece.goal.claim.isAllOnes() && isNew(piece.goal))
      pieces.push_back(std::move(piece));
  }
  return pieces;
}

Piece Splitter::whole(const Claims& claims) {
  Term all = excuse_.graph().boolean(true);
  for (const Claim* claim : claims)
    all &= claim->holds;
  Goal goal{simplify_(excuse_), simplify_(all)};
  Substitution none;
  addHints(goal, claims, none);
  return {claims, goal, goal};
}

Goal Splitter::vacuity() {
  Substitution clear = clearFlagsExcept({});
  Term allPoison = excuse_.graph().boolean(true);
  Term isSeen = ~allPoison;
  for (const Observation& seen : obligation_.observations) {
    allPoison &= implies(seen.when, seen.source.poison);
    isSeen |= seen.when;
  }
  return withoutPoisonInputs({simplify_(clear(excuse_)), simplify_(clear(allPoison & isSeen))});
}

} // namespace assay
