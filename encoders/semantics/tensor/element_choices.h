#pragma once

#include "encoders/semantics/obligation.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/DenseSet.h>

namespace assay {

/// Follows the choices that one side makes for single elements, to tell when terms for a few
/// elements say less than the whole tensors do.
class ElementChoices {
public:
  /// One computation of an element.
  struct Owner {
    std::size_t tensor;
    std::size_t element;
    bool isAtConstantIndex;
    bool isLinked; ///< It agrees with the tensor's earlier elements where the indices are equal.
  };

  /// Gives `owner` the choices in `value` that are no older than `firstId` and have no owner yet.
  /// Returns whether there were any.
  bool claim(const Value& value, std::uint32_t firstId, Owner owner);
  bool isClaimed(Term choice) const { return owners_.contains(choice); }

  /// Several elements of some tensor may depend on this value.
  void share(const Value& value);
  /// The terms let this choice differ from a copy of it.
  void loosen(Term choice) { loose_.push_back(choice); }
  /// The same for those that `claim` would take.
  void loosenUnclaimed(const Value& value, std::uint32_t firstId);

  /// Records in the obligation where the side's choices are freer than the program's. Each of
  /// `everywhere` holds the terms of a result at a symbolic index, and `elsewhere` all others.
  void settle(Obligation& obligation, Side side, llvm::ArrayRef<std::vector<Term>> everywhere,
              llvm::ArrayRef<Term> elsewhere) const;

private:
  std::vector<Term> repeatedIn(llvm::ArrayRef<Term> choices, bool evenIfLinked) const;
  std::vector<Term> sharedIn(llvm::ArrayRef<std::vector<Term>> everywhere,
                             llvm::ArrayRef<Term> elsewhere) const;

  llvm::DenseSet<Term> visited_;
  llvm::DenseMap<Term, Owner> owners_;
  std::vector<Term> shared_;
  std::vector<Term> loose_;
};

/// Whether a choice decides only the sign and payload of a NaN.
bool choosesNanBits(Term choice);

} // namespace assay
