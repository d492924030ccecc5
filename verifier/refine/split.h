#pragma once

#include "encoders/term/simplifier.h"
#include "encoders/term/traverse.h"
#include "verifier/refine/claim.h"
#include "verifier/refine/goal.h"

#include <llvm/ADT/DenseSet.h>

#include <set>

namespace assay {

/// Claims that must be decided together, because they share an open choice of the source.
struct Piece {
  Claims claims;
  /// With only the part of the source's UB that bears on the claims: enough for a proof.
  Goal goal;
  /// With all of it, as a refutation needs.
  Goal wholeGoal;
};

/// Cuts one obligation into pieces.
class Splitter {
public:
  Splitter(const Obligation& obligation, Simplifier& simplify, bool mergesConditions);

  /// The pieces of these claims when, of the inputs' undef flags, only `undefFlags` may be set.
  /// Leaves out what simplifies to true, and what equals an earlier piece up to renaming.
  std::vector<Piece> split(const Claims& claims, const llvm::DenseSet<Term>& undefFlags);

  /// The claims as one piece, for every state of the inputs.
  Piece whole(const Claims& claims);

  /// The goal that the source is always UB or poison on inputs that are not undef.
  Goal vacuity();

  /// Whether the source is UB as soon as this poison or undef flag is set.
  bool isExcluded(Term flag) const { return excluded_.contains(flag); }

private:
  Substitution clearFlagsExcept(const llvm::DenseSet<Term>& undefFlags) const;
  Term mergeConditions(Substitution& clear, llvm::MutableArrayRef<Term> conditions);
  Goal withoutPoisonInputs(Goal goal);
  bool isNew(const Goal& goal);

  const Obligation& obligation_;
  Simplifier& simplify_;
  bool mergesConditions_;
  Term excuse_;
  llvm::DenseSet<Term> poisonFlags_;
  llvm::DenseSet<Term> undefFlags_;
  llvm::DenseSet<Term> excluded_;
  std::set<std::vector<std::uint32_t>> seen_;
};

} // namespace assay
