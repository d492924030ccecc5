// An application is blasted as a fresh variable. Only when a model gives two applications of one
// function equal arguments and different values is the solver told that they must agree, since
// the pairs are far too many to list.

#include "verifier/solve/bit_solver.h"

#include "encoders/term/build.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {

using llvm::APInt;

Satisfiable BitSolver::solve(Budget& budget) {
  while (true) {
    blastPending();
    if (isTooLarge_)
      return Satisfiable::Unknown;
    const Satisfiable result = solver_.solve(budget);
    // A round without conflicts still assigns every variable.
    constexpr int conflictsPerRound = 10;
    budget.conflicts -= conflictsPerRound;
    if (result != Satisfiable::Yes || !requireCongruence())
      return result;
    if (budget.isSpent())
      return Satisfiable::Unknown;
  }
}

void BitSolver::blastPending() {
  try {
    for (Term condition : std::exchange(pending_, {}))
      solver_.require(blast_(atLeaves_(condition)).front());
  } catch (const CircuitTooLarge&) {
    isTooLarge_ = true;
  }
}

/// Adds the lemmas that the model breaks, and says whether there were any.
bool BitSolver::requireCongruence() {
  llvm::DenseMap<APInt, Term> lastAt; // By function and arguments.
  for (Term application : blast_.symbols()) {
    if (!application.is(Op::Apply))
      continue;
    APInt place(32, application.parameter());
    for (Term argument : application.operands())
      place = valueOf(argument).concat(place);
    const Term other = std::exchange(lastAt[place], application);
    if (!other || valueOf(other) == valueOf(application))
      continue;
    Term lemma = eq(other, application);
    for (auto [left, right] : llvm::zip_equal(other.operands(), application.operands()))
      lemma |= ne(left, right);
    add(lemma);
  }
  return !pending_.empty();
}

APInt BitSolver::valueOf(Term term) const {
  APInt value(term.width(), 0);
  for (auto [bit, wire] : llvm::enumerate(blast_.wiresOf(term)))
    value.setBitVal(bit, solver_.valueOf(wire));
  return value;
}

Model BitSolver::model() const {
  return modelOf(blast_.symbols(), [&](Term term) { return valueOf(term); });
}

Answer solveWithBits(Term formula, Budget& budget) {
  BitSolver solver(budget.deadline);
  solver.add(formula);
  const Satisfiable result = solver.solve(budget);
  return {result, result == Satisfiable::Yes ? solver.model() : Model()};
}

} // namespace assay
