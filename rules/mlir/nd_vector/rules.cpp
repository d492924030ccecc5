#include "rules/mlir/nd_vector/rules.h"

#include "rules/mlir/mlir_rule.h"
#include "rules/mlir/nd_vector/instances.h"
#include "rules/mlir/nd_vector/theorem.h"
#include "rules/mlir/nd_vector/transform.h"

namespace assay {
namespace {

using namespace nd_vectors;

Rule lowering(const std::string& suffix, std::string summary, Flaw flaw) {
  const auto plan = [flaw] {
    ProofPlan plan;
    plan.scope = "the walk over the rows at ranks 2 to 6 and all sizes that the rule takes; the "
                 "transform on each op "
                 "of its table at one element type, and on ranks 2 to 4 with sizes 1 to 3";
    addTheorems(plan, flaw);
    addInstances(plan, flaw);
    return plan;
  };
  return mlirRule(
      "lower-nd-vector" + suffix, std::move(summary), flaw != Flaw::None,
      [flaw](mlir::Operation& function) { return lowerToRows(function, flaw); }, plan);
}

} // namespace

std::vector<Rule> lowerNdVectorRules() {
  return {
      lowering("", "lowers elementwise ops on n-D vectors to llvm ops on their rows", Flaw::None),
      lowering(":swapped-extensions", "swaps sign and zero extension", Flaw::SwappedExtensions),
      lowering(":skipped-position", "leaves out the last row", Flaw::SkippedPosition),
      lowering(":swapped-indices", "reads row [j, i] for row [i, j]", Flaw::SwappedIndices)};
}

} // namespace assay
