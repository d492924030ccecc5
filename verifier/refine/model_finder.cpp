#include "verifier/refine/model_finder.h"

#include "verifier/solve/z3_solver.h"

namespace assay {

Finding ModelFinder::find(Term formula, Deadline deadline) {
  if (Finding finding = findQuickly(formula); finding.satisfiable != Satisfiable::Unknown)
    return finding;
  return {solveWithZ3(simplify_(formula), deadline), Stage::Solve};
}

Finding ModelFinder::findQuickly(Term formula) {
  const Term simple = simplify_(formula);
  if (!simple.isConstant())
    return {};
  return {{simple.isZero() ? Satisfiable::No : Satisfiable::Yes, {}}, Stage::Identity};
}

} // namespace assay
