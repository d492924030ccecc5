#pragma once

#include "verifier/solve/answer.h"
#include "verifier/solve/bits/circuit.h"
#include "verifier/solve/budget.h"

#include <llvm/ADT/ArrayRef.h>

#include <memory>

namespace CaDiCaL { // NOLINT(readability-identifier-naming): the library's name
class Solver;
} // namespace CaDiCaL

namespace assay {

/// Finds inputs of a circuit that turn some wires on. The circuit may grow between searches.
class CircuitSolver {
public:
  explicit CircuitSolver(const Circuit& circuit);
  ~CircuitSolver();

  void require(Wire wire) { pending_.push_back(wire); }

  Satisfiable solve(Budget& budget);

  /// After Yes, for any wire that the circuit had by then.
  bool valueOf(Wire wire) const { return values_[wire.gate()] != wire.isNegated(); }

private:
  bool encodePending(Deadline deadline);
  void encodeGate(std::uint32_t gate);
  llvm::SmallVector<Wire, 8> conjunctsOf(std::uint32_t gate) const;
  int literalOf(Wire wire);
  void addClause(llvm::ArrayRef<int> literals);
  void simulate();

  const Circuit& circuit_;
  std::unique_ptr<CaDiCaL::Solver> solver_;
  std::vector<Wire> pending_;            ///< Required, and not yet clauses.
  std::vector<std::uint32_t> undefined_; ///< Gates that have a variable, and no clauses yet.
  std::vector<int> variables_;           ///< By gate; zero for none.
  std::vector<std::uint32_t> users_;     ///< By gate: how many gates read it.
  int variableCount_ = 0;
  std::vector<bool> values_;
};

} // namespace assay
