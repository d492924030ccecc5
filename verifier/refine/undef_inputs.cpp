/// If the target sees an undef input lane as one value only, the source can read that same value at
/// each of its uses, and both run as they do on that defined input. So the lane needs no second
/// look, unless the source makes a fixed choice, which must be made before the target reads. What
/// counts is paths through the terms, not uses in the IR: `y = x + 1; y + y` sees `x` twice.

#include "verifier/refine/undef_inputs.h"

#include "encoders/semantics/reads.h"
#include "verifier/refine/partition.h"

namespace assay {
namespace {

/// The undef flag of each input lane, under both its bits and the flag itself.
using FlagOf = llvm::DenseMap<Term, Term>;

FlagOf flagsOf(const Obligation& obligation, const Splitter& splitter) {
  FlagOf flags;
  for (const Input& input : obligation.inputs)
    for (const InputLane& lane : input.lanes)
      if (lane.undef.is(Op::Variable) && !splitter.isExcluded(lane.undef))
        flags[lane.bits] = flags[lane.undef] = lane.undef;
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

} // namespace

std::optional<std::vector<Piece>> piecesForUndefInputs(const Obligation& obligation,
                                                       const Claims& claims, Splitter& splitter,
                                                       Simplifier& simplify, Deadline deadline) {
  const FlagOf flagOf = flagsOf(obligation, splitter);
  if (flagOf.empty())
    return std::vector<Piece>();

  std::vector<Term> conditions;
  conditions.reserve(claims.size());
  for (const Claim* claim : claims)
    conditions.push_back(claim->holds);

  std::vector<Piece> pieces;
  for (const std::vector<unsigned>& indices : partitionBySymbols(conditions, Role::SourceChoice)) {
    if (deadline.passed())
      return std::nullopt;
    Claims group;
    llvm::SmallVector<Term> targetTerms{obligation.precondition};
    for (unsigned index : indices) {
      group.push_back(claims[index]);
      llvm::append_range(targetTerms, claims[index]->targetTerms);
    }
    std::optional<bool> choosesFirst;
    const llvm::DenseSet<Term> flags = flagsThatMatter(targetTerms, flagOf, [&] {
      if (!choosesFirst)
        choosesFirst = llvm::any_of(group, [&](const Claim* claim) {
          return claim->holds.mentions(Role::SourceFixed) &&
                 simplify(claim->holds).mentions(Role::SourceFixed);
        });
      return *choosesFirst;
    });
    if (!flags.empty())
      llvm::append_range(pieces, splitter.split(group, flags));
  }
  return pieces;
}

} // namespace assay
