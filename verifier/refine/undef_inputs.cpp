/// If the target sees an undef input lane as one value only, the source can read that same value at
/// each of its uses, and both run as they do on that defined input. So the lane needs no second
/// look, unless the source makes a fixed choice, which must be made before the target reads. What
/// counts is paths through the terms, not uses in the IR: `y = x + 1; y + y` sees `x` twice.

#include "verifier/refine/undef_inputs.h"

#include "encoders/semantics/reads.h"
#include "encoders/term/build.h"
#include "verifier/refine/partition.h"

#include <llvm/ADT/SmallVectorExtras.h>

namespace assay {
namespace {

/// The undef flag of each input lane, under both its bits and the flag itself.
using FlagOf = llvm::DenseMap<Term, Term>;

FlagOf flagsOf(const Obligation& obligation, const Splitter& splitter) {
  FlagOf flags;
  for (const Input& input : obligation.inputs)
    for (const InputLane& lane : input.lanes)
      if (lane.undef.is(Op::Variable) && !splitter.isExcluded(lane.undef))
        for (Term key : {lane.bits, lane.undef})
          flags[key] = lane.undef;
  return flags;
}

/// The flags of the lanes for which the argument above fails.
llvm::DenseSet<Term> flagsThatMatter(llvm::ArrayRef<Term> targetTerms, const FlagOf& flagOf,
                                     llvm::function_ref<bool()> sourceChoosesFirst) {
  llvm::DenseSet<Term> mattering;
  llvm::DenseSet<Term> viewed;
  const auto view = [&](Term input, bool isRead) {
    const Term flag = flagOf.lookup(input);
    if (flag && (input == flag || !viewed.insert(flag).second || (isRead && sourceChoosesFirst())))
      mattering.insert(flag);
  };

  llvm::DenseSet<Term> seen;
  llvm::SmallVector<Term> pending(targetTerms);
  while (!pending.empty()) {
    const Term term = pending.pop_back_val();
    if (!seen.insert(term).second)
      continue;
    if (isGuardedChoice(term))
      view(term[2], term[1].mentions(Role::Read));
    else if (term.is(Op::Variable))
      view(term, false);
    else
      llvm::append_range(pending, term.operands());
  }
  return mattering;
}

/// Claims, and the undef flags that they must be shown for.
struct Review {
  Claims claims;
  llvm::DenseSet<Term> flags;
};

Review reviewOf(Claims group, Term precondition, const FlagOf& flagOf, Simplifier& simplify) {
  llvm::SmallVector<Term> targetTerms{precondition};
  for (const Claim* claim : group)
    llvm::append_range(targetTerms, claim->targetTerms);
  std::optional<bool> choosesFirst;
  llvm::DenseSet<Term> flags = flagsThatMatter(targetTerms, flagOf, [&] {
    if (!choosesFirst)
      choosesFirst = llvm::any_of(group, [&](const Claim* claim) {
        return claim->holds.mentions(Role::SourceFixed) &&
               simplify(claim->holds).mentions(Role::SourceFixed);
      });
    return *choosesFirst;
  });
  return {std::move(group), std::move(flags)};
}

/// Each review goes through all flags and all of the source's UB, so neighbours share one.
std::vector<Review> joined(std::vector<Review> reviews) {
  constexpr std::size_t most = 32;
  if (reviews.size() <= most)
    return reviews;
  std::vector<Review> fewer(most);
  for (auto [index, review] : llvm::enumerate(reviews)) {
    Review& joint = fewer[index * most / reviews.size()];
    llvm::append_range(joint.claims, review.claims);
    joint.flags.insert_range(review.flags);
  }
  return fewer;
}

} // namespace

std::optional<std::vector<Piece>> piecesForUndefInputs(const Obligation& obligation,
                                                       const Claims& claims, Splitter& splitter,
                                                       Simplifier& simplify, Deadline deadline) {
  const FlagOf flagOf = flagsOf(obligation, splitter);
  if (flagOf.empty())
    return std::vector<Piece>();

  const auto conditions =
      llvm::map_to_vector(claims, [](const Claim* claim) { return claim->holds; });
  std::vector<Review> reviews;
  for (const std::vector<unsigned>& indices : partitionBySymbols(conditions, Role::SourceChoice)) {
    if (deadline.passed())
      return std::nullopt;
    Claims group;
    for (unsigned index : indices)
      group.push_back(claims[index]);
    if (Review review = reviewOf(std::move(group), obligation.precondition, flagOf, simplify);
        !review.flags.empty())
      reviews.push_back(std::move(review));
  }

  std::vector<Piece> pieces;
  for (const Review& review : joined(std::move(reviews))) {
    if (deadline.passed())
      return std::nullopt;
    llvm::append_range(pieces, splitter.split(review.claims, review.flags));
  }
  return pieces;
}

void hideUndefFlags(Obligation& obligation) {
  for (Input& input : obligation.inputs)
    for (InputLane& lane : input.lanes)
      lane.undef = zeroLike(lane.undef);
}

} // namespace assay
