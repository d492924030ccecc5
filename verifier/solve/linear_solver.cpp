#include "verifier/solve/linear_solver.h"

#include "verifier/solve/linear/search.h"
#include "verifier/solve/linear/word_reader.h"

namespace assay {

bool hasLinearReading(Term term) {
  switch (term.op()) {
  case Op::And:
  case Op::Or:
  case Op::Xor: return term.width() == 1 || term[1].isConstant();
  case Op::Mul:
  case Op::UDiv:
  case Op::SDiv:
  case Op::URem:
  case Op::SRem: return term[1].isConstant();
  case Op::Shl:
  case Op::LShr:
  case Op::AShr:
  case Op::UMulOverflow:
  case Op::SMulOverflow: return false;
  default: return term.op() < Op::PopCount;
  }
}

struct LinearSolver::Problem {
  Problem(Term formula, Deadline deadline)
      : constraints(deadline), reader(formula, constraints), search(constraints) {}

  llvm::APInt valueOf(Term term) const {
    if (term.width() == 1)
      return {1, search.isOn(reader.wireOf(term)) ? 1U : 0U};
    const linear::Integer value = constraints.valueOf(reader.formOf(term));
    return {term.width(),
            {static_cast<std::uint64_t>(value), static_cast<std::uint64_t>(value >> 64)}};
  }

  linear::Constraints constraints;
  linear::WordReader reader;
  linear::Search search;
};

LinearSolver::LinearSolver(Term formula) : formula_(formula) {}
LinearSolver::~LinearSolver() = default;

Answer LinearSolver::solve(Budget& budget) {
  if (std::exchange(hasGivenUp_, true))
    return {};
  try {
    if (!problem_)
      problem_ = std::make_unique<Problem>(formula_, budget.deadline);
    const Satisfiable result = problem_->search.run(budget);
    if (result != Satisfiable::Yes) {
      hasGivenUp_ = !budget.isSpent();
      return {result, {}};
    }
    Model model =
        modelOf(problem_->reader.symbols(), [&](Term term) { return problem_->valueOf(term); });
    if (!Evaluator(model).holds(formula_))
      return {};
    return {Satisfiable::Yes, std::move(model)};
  } catch (const linear::Overflow&) {
    return {};
  } catch (const CircuitTooLarge&) {
    return {};
  }
}

} // namespace assay
