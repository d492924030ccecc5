// Tseitin's encoding for CaDiCaL, of only those gates that a required wire depends on. A tree of
// and-gates whose inner gates have no other user is one wide gate.

#include "verifier/solve/bits/circuit_solver.h"

#include "verifier/solve/work.h"

#include <cadical.hpp>

#include <cmath>

namespace assay {
namespace {

using Kind = Circuit::Kind;

/// Charges each learned clause to a budget, and stops the solver when that is spent.
class Meter final : public CaDiCaL::Terminator, public CaDiCaL::Learner {
public:
  Meter(CaDiCaL::Solver& solver, Budget& budget)
      : solver_(solver), budget_(budget), breadth_(std::sqrt(solver.vars())) {
    solver_.connect_terminator(this);
    solver_.connect_learner(this);
  }
  ~Meter() override {
    solver_.disconnect_terminator();
    solver_.disconnect_learner();
  }

  bool terminate() override { return budget_.isSpent(); }
  bool learning(int /*size*/) override {
    budget_.deadline.charge(Work::Propagation, breadth_);
    --budget_.conflicts;
    return false;
  }
  void learn(int /*literal*/) override {}

private:
  CaDiCaL::Solver& solver_;
  Budget& budget_;
  std::uint64_t breadth_; ///< The propagations for a conflict grow about as this does.
};

} // namespace

CircuitSolver::CircuitSolver(const Circuit& circuit)
    : circuit_(circuit), solver_(std::make_unique<CaDiCaL::Solver>()) {
  solver_->set("quiet", 1);
  // Zeros first: small models, in which applications agree more often than not.
  solver_->set("phase", 0);
  solver_->set("lucky", 0);
  // Profiling reads the process clock, a system call, at each change of phase.
  solver_->set("profile", 0);
}

CircuitSolver::~CircuitSolver() = default;

Satisfiable CircuitSolver::solve(Budget& budget) {
  if (!encodePending(budget.deadline))
    return Satisfiable::Unknown;
  budget.deadline.charge(Work::AssignedGate, variableCount_);
  const Meter meter(*solver_, budget);
  constexpr int satisfiable = 10;
  constexpr int unsatisfiable = 20;
  switch (solver_->solve()) {
  case satisfiable: simulate(); return Satisfiable::Yes;
  case unsatisfiable: return Satisfiable::No;
  default: return Satisfiable::Unknown;
  }
}

bool CircuitSolver::encodePending(Deadline deadline) {
  variables_.resize(circuit_.size());
  const std::uint32_t counted = users_.size();
  users_.resize(circuit_.size());
  for (std::uint32_t gate = counted; gate < circuit_.size(); ++gate)
    for (Wire input : circuit_[gate].inputs)
      ++users_[input.gate()];

  for (Wire wire : pending_)
    addClause({literalOf(wire)});
  pending_.clear();
  constexpr unsigned gatesPerClockReading = 4096;
  for (unsigned count = 1; !undefined_.empty(); ++count) {
    if (count % gatesPerClockReading == 0 && deadline.passed())
      return false;
    const std::uint32_t gate = undefined_.back();
    undefined_.pop_back();
    encodeGate(gate);
    deadline.charge(Work::EncodedGate);
  }
  return true;
}

int CircuitSolver::literalOf(Wire wire) {
  int& variable = variables_[wire.gate()];
  if (variable == 0) {
    variable = ++variableCount_;
    undefined_.push_back(wire.gate());
  }
  return wire.isNegated() ? -variable : variable;
}

void CircuitSolver::addClause(llvm::ArrayRef<int> literals) {
  for (int literal : literals)
    solver_->add(literal);
  solver_->add(0);
}

llvm::SmallVector<Wire, 8> CircuitSolver::conjunctsOf(std::uint32_t gate) const {
  llvm::SmallVector<Wire, 8> conjuncts;
  llvm::SmallVector<std::uint32_t, 8> open{gate};
  while (!open.empty())
    for (Wire input : llvm::ArrayRef(circuit_[open.pop_back_val()].inputs).drop_back()) {
      const std::uint32_t inner = input.gate();
      if (!input.isNegated() && circuit_[inner].kind == Kind::And && users_[inner] == 1)
        open.push_back(inner);
      else
        conjuncts.push_back(input);
    }
  return conjuncts;
}

void CircuitSolver::encodeGate(std::uint32_t gate) {
  const int out = variables_[gate];
  const Kind kind = circuit_[gate].kind;
  if (kind == Kind::Input) {
    if (gate == wireOff.gate())
      addClause({-out});
    return;
  }
  if (kind == Kind::And) {
    llvm::SmallVector<int, 8> anyOff{out};
    for (Wire conjunct : conjunctsOf(gate)) {
      anyOff.push_back(-literalOf(conjunct));
      addClause({-out, literalOf(conjunct)});
    }
    addClause(anyOff);
    return;
  }

  circuit_.forEachClause(gate, [&](llvm::ArrayRef<Wire> wires) {
    for (Wire wire : wires)
      solver_->add(literalOf(wire));
    solver_->add(0);
  });
}

/// Gates outside the encoded cone have no value in the solver, so all are computed from the inputs.
void CircuitSolver::simulate() {
  values_.assign(circuit_.size(), false);
  for (std::uint32_t gate = 1; gate < circuit_.size(); ++gate) {
    const auto [kind, inputs] = circuit_[gate];
    const bool a = valueOf(inputs[0]);
    const bool b = valueOf(inputs[1]);
    const bool c = valueOf(inputs[2]);
    switch (kind) {
    case Kind::Input:
      values_[gate] = variables_[gate] != 0 && solver_->val(variables_[gate]) > 0;
      break;
    case Kind::And: values_[gate] = a && b; break;
    case Kind::Xor: values_[gate] = a != b; break;
    case Kind::Mux: values_[gate] = a ? b : c; break;
    case Kind::Majority: values_[gate] = a == b ? a : c; break;
    }
  }
}

} // namespace assay
