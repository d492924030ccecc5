#include "verifier/refine/model_finder.h"

#include "encoders/term/require.h"
#include "encoders/term/traverse.h"
#include "verifier/refine/abstract/abstraction.h"
#include "verifier/refine/abstract/merge_rings.h"
#include "verifier/refine/run/run.h"

namespace assay {
namespace {

Finding decidedByConstant(Term constant, Stage stage) {
  return {{constant.isZero() ? Satisfiable::No : Satisfiable::Yes, {}}, stage};
}

} // namespace

Finding ModelFinder::find(Term formula, Deadline deadline) {
  if (Finding finding = findQuickly(formula); finding.isKnown())
    return finding;
  return conclude(formula, search(simplify_(formula), deadline));
}

Finding ModelFinder::findQuickly(Term formula) {
  const Term simple = simplify_(formula);
  if (simple.isConstant())
    return conclude(formula, decidedByConstant(simple, Stage::Identity));
  if (unsatisfiable_.contains(simple))
    return {{Satisfiable::No, {}}, Stage::Identity};
  return conclude(formula, {searchByRunning(simple, RunEffort::Quick), Stage::Run});
}

Finding ModelFinder::conclude(Term formula, Finding finding) {
  if (finding.satisfiable == Satisfiable::No)
    unsatisfiable_.insert(simplify_(formula));
  if (finding.satisfiable == Satisfiable::Yes)
    require(Evaluator(finding.model).holds(formula), "a model satisfies its formula");
  return finding;
}

Finding ModelFinder::search(Term formula, Deadline deadline) {
  formula = simplify_(mergeEqualPolynomials(formula));
  if (formula.isConstant())
    return decidedByConstant(formula, Stage::Abstract);

  const bool isAbstract = llvm::any_of(subterms(formula), isHardOperation);
  Abstraction abstraction(formula, deadline);
  const auto solve = [&](Budget budget) -> Finding {
    Answer answer = abstraction.solve(budget);
    return {std::move(answer),
            isAbstract && !abstraction.usedCircuits() ? Stage::Abstract : Stage::Solve};
  };
  if (Finding finding = solve({deadline, 300}); finding.isKnown())
    return finding;
  if (Answer answer = searchByRunning(formula, RunEffort::Thorough); answer.isKnown())
    return {std::move(answer), Stage::Run};
  return solve({deadline});
}

} // namespace assay
