#include "verifier/refine/single_finder.h"

#include "verifier/refine/abstract/abstraction.h"
#include "verifier/refine/abstract/cases.h"
#include "verifier/refine/abstract/merge_rings.h"
#include "verifier/refine/abstract/tables.h"
#include "verifier/refine/run/run.h"
#include "verifier/solve/linear_solver.h"
#include "verifier/solve/z3_solver.h"

namespace assay {
namespace {

Answer solveByCases(Term formula, Budget& budget) {
  const std::vector<Term> cases = splitIntoCases(formula);
  for (Term part : cases)
    if (Answer answer = solveWithBits(part, budget); answer.satisfiable != Satisfiable::No)
      return answer;
  return cases.empty() ? solveWithBits(formula, budget) : Answer{Satisfiable::No, {}};
}

Answer solveAsIntegers(Term formula, Budget& budget) {
  Answer answer = LinearSolver(formula).solve(budget);
  return answer.isKnown() ? answer : solveAsIntegersWithZ3(formula, budget.deadline);
}

} // namespace

Finding findOnlyBy(Finder finder, Term formula, Deadline deadline) {
  if (finder == Finder::Run)
    return {searchByRunning(formula, RunEffort::Thorough, deadline), Stage::Run};
  if (entriesLookedUp(formula) > 0)
    formula = expandTables(formula);
  Budget budget{deadline};
  switch (finder) {
  case Finder::Abstract:
    return {Abstraction(mergeEqualPolynomials(formula), deadline).solve(budget), Stage::Abstract};
  case Finder::Cases: return {solveByCases(formula, budget), Stage::Abstract};
  case Finder::Integers: return {solveAsIntegers(formula, budget), Stage::Abstract};
  case Finder::Circuits: return {solveWithBits(formula, budget), Stage::Solve};
  case Finder::Z3: return {solveWithZ3(formula, deadline), Stage::Solve};
  default: return {};
  }
}

} // namespace assay
