#pragma once

#include "encoders/semantics/obligation.h"

namespace assay {

/// Collects the parts of a theorem whose two sides make no choice and have no UB.
class Statement {
public:
  /// Numbers and lanes have `width` bits.
  explicit Statement(Graph& graph, unsigned width = 64);

  /// New inputs that are never poison: sizes, or the coordinates of a position.
  llvm::SmallVector<Term> numbers(const std::string& name, unsigned count);

  /// An unknown function from numbers to a lane, which may be poison.
  std::function<Lane(llvm::ArrayRef<Term>)> unknownFunction(const std::string& name);

  void assume(Term condition);
  /// Claims that `target` refines `source` if `when` holds.
  void claim(std::string what, Lane source, Lane target, Term when);
  void claim(std::string what, Lane source, Lane target);

  Obligation finish() && { return std::move(obligation_); }

private:
  Graph& graph_;
  unsigned width_;
  Obligation obligation_;
};

} // namespace assay
