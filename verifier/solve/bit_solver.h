#pragma once

#include "verifier/solve/bits/blaster.h"
#include "verifier/solve/bits/circuit_solver.h"
#include "verifier/solve/leaf_comparisons.h"

namespace assay {

/// Decides a growing conjunction by bit-blasting it for CaDiCaL. Every symbol is free.
class BitSolver {
public:
  /// No circuit is built after the deadline.
  explicit BitSolver(Deadline deadline) : circuit_(deadline) {}

  void add(Term condition) { pending_.push_back(condition); }

  /// After Unknown, another call goes on from where this one stopped.
  Satisfiable solve(Budget& budget);

  /// After Yes: the value of a term that occurs in what was added.
  llvm::APInt valueOf(Term term) const;
  /// After Yes.
  Model model() const;

private:
  void blastPending();
  bool requireCongruence();

  LeafComparisons atLeaves_;
  Circuit circuit_;
  Blaster blast_{circuit_};
  CircuitSolver solver_{circuit_};
  std::vector<Term> pending_;
  bool isTooLarge_ = false;
};

/// One search by a BitSolver of its own.
Answer solveWithBits(Term formula, Budget& budget);

} // namespace assay
