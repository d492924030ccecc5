#include "rules/mlir/involution/rules.h"

#include "rules/mlir/involution/instances.h"
#include "rules/mlir/involution/theorem.h"
#include "rules/mlir/involution/transform.h"
#include "rules/mlir/mlir_rule.h"

namespace assay {
namespace {

using namespace involutions;

Rule ruleFor(std::string name, std::string summary, bool flawed, const Folding& folding) {
  const auto plan = [folding] {
    ProofPlan plan;
    plan.scope =
        "any elementwise f with the law and any movement of elements; each f of the table "
        "with any constant at i1, i8, i16, i32, i64, f16, bf16, f32 and f64 where it takes "
        "them, and each moving op on one sample";
    addTheorems(plan, folding);
    addInstances(plan, folding);
    return plan;
  };
  return mlirRule(
      std::move(name), std::move(summary), flawed,
      [folding](mlir::Operation& function) { return foldThroughMovers(function, folding); }, plan);
}

Folding with(Flaw flaw, Law law = Law::Involution) {
  Folding folding = soundFolding(law);
  folding.flaw = flaw;
  return folding;
}

Folding with(std::initializer_list<Function> functions) {
  Folding folding = soundFolding(Law::Involution);
  folding.functions.insert(folding.functions.end(), functions);
  return folding;
}

Folding with(const Mover& mover) {
  Folding folding = soundFolding(Law::Involution);
  folding.movers.push_back(mover);
  return folding;
}

} // namespace

std::vector<Rule> foldInvolutionRules() {
  const auto variant = [](const std::string& name, std::string summary, const Folding& folding) {
    return ruleFor("fold-involution:" + name, std::move(summary), /*flawed=*/true, folding);
  };
  return {ruleFor("fold-involution", "cancels two uses of an involution around moves of elements",
                  /*flawed=*/false, soundFolding(Law::Involution)),
          variant("not-elementwise", "takes a vector's reversal for f", with(Flaw::Reverse)),
          variant("names-only", "compares the two uses of f without their constants",
                  with(Flaw::IgnoresConstants)),
          variant("non-splat", "takes a constant whose elements differ", with(Flaw::NonSplat)),
          variant("second-input", "passes a shuffle that picks from a second input",
                  with(Flaw::SecondInput)),
          variant("through-pad", "passes tensor.pad, which adds elements", with(padding())),
          variant("abs", "takes abs, which is idempotent, for an involution",
                  with({floatAbsolute(), integerAbsolute()})),
          variant("float-sub", "takes 0.0 - x for an involution", with({floatSubtraction()}))};
}

std::vector<Rule> foldIdempotentRules() {
  return {ruleFor("fold-idempotent",
                  "drops a second use of an idempotent op after moves of elements",
                  /*flawed=*/false, soundFolding(Law::Idempotent)),
          ruleFor("fold-idempotent:sort", "takes a sort of two lanes for f", /*flawed=*/true,
                  with(Flaw::Sort, Law::Idempotent))};
}

} // namespace assay
