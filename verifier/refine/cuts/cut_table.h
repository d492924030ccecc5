#pragma once

#include "encoders/semantics/obligation.h"

#include <llvm/ADT/DenseMap.h>

namespace assay {

/// A stand-in, and what is known about it so far.
struct Cut {
  const StandIn* standIn;
  Side side;
  /// The value of the target that takes its place, once that is known to refine it.
  Cut* replacement = nullptr;
  Term constant = {};    ///< Or else the constant that does.
  bool isShared = false; ///< Whether it has taken the place of a value of the source.

  bool isUsed = false;      ///< Whether the obligation depends on it.
  bool choosesAnew = false; ///< Whether StandIn::IsHeld matters.
  llvm::SmallVector<Cut*, 2> operands = {};
  /// The fixed choices of the source that occur in this meaning and nowhere else.
  llvm::SmallVector<Term, 2> ownChoices = {};
  Term reached = {}; ///< When the source computes it; null if the encoder does not say.
  /// The source's ways to UB that tell something about it, each with its latest value.
  llvm::SmallVector<std::pair<Term, Cut*>, 0> undefined = {};
  Lane variables = {}; ///< Stand for a value without reads, once they are needed.

  Cut& resolved() { return replacement != nullptr ? *replacement : *this; }
};

/// The stand-ins of an obligation, which must outlive the table.
class CutTable {
public:
  /// `roots` are the terms of the obligation itself.
  CutTable(const Obligation& obligation, llvm::ArrayRef<Term> roots);

  /// In program order.
  llvm::MutableArrayRef<Cut> cutsOf(Side side);
  /// The one whose bits or poison this term applies, or null.
  Cut* find(Term term) const;
  /// Those that the terms mention themselves, not through a meaning.
  llvm::SmallVector<Cut*, 2> mentionedBy(llvm::ArrayRef<Term> roots) const;
  /// The last of those in program order, or null.
  Cut* latestIn(Term term) const { return latest_.lookup(term); }

  /// Whether a value of the target is computed from one of the source, as a shared response is.
  bool isEntangled() const { return isEntangled_; }

private:
  void findContexts(const Behaviour& source);
  void findOwners(llvm::ArrayRef<Term> roots);

  std::vector<Cut> cuts_;
  std::size_t sourceCount_;
  llvm::DenseMap<std::uint32_t, Cut*> byFunction_;
  llvm::DenseMap<Term, Cut*> latest_;
  bool isEntangled_ = false;
};

} // namespace assay
