#include "rules/mlir/elementwise_constant/rules.h"

#include "rules/mlir/elementwise_constant/instances.h"
#include "rules/mlir/elementwise_constant/theorem.h"
#include "rules/mlir/elementwise_constant/transform.h"
#include "rules/mlir/mlir_rule.h"

namespace assay {
namespace {

using namespace elementwise_constants;

Rule folding(const std::string& suffix, std::string summary, Flaw flaw) {
  const auto plan = [flaw] {
    ProofPlan plan;
    plan.scope = "every transposing or broadcasting map at ranks 1 to 4 and any sizes; the "
                 "transform on each kind with all values of i4 or notable values of f32, and on "
                 "each such map at ranks 0 to 3";
    addTheorems(plan, flaw);
    addInstances(plan);
    return plan;
  };
  return mlirRule(
      "fold-elementwise-constant" + suffix, std::move(summary), flaw != Flaw::None,
      [flaw](mlir::Operation& function) { return foldConstants(function, flaw); }, plan);
}

} // namespace

std::vector<Rule> foldElementwiseConstantRules() {
  return {folding("", "folds linalg.elementwise on constants to a constant", Flaw::None),
          folding(":ignored-map", "reads a transposed input in its own order", Flaw::IgnoredMap),
          folding(":as-if-splat", "folds only the first element", Flaw::AsIfSplat),
          folding(":signed", "divides and compares unsigned numbers as signed",
                  Flaw::SignedForUnsigned)};
}

} // namespace assay
