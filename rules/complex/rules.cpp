#include "rules/complex/rules.h"

#include "rules/complex/instances.h"
#include "rules/complex/theorem.h"
#include "rules/complex/transform.h"

namespace assay {
namespace {

using namespace complex;

ProofPlan planFor(Flaw flaw) {
  ProofPlan plan;
  plan.scope = "each step on one complex number of half, float, double and i8 to i64, carried to "
               "any length by the interleaving lemma, and the transform on each pattern for MVE, "
               "NEON and SVE";
  addPairTheorems(plan, flaw);
  addInterleavingLemma(plan, flaw);
  addInstances(plan);
  return plan;
}

Rule variant(const std::string& suffix, std::string summary, Flaw flaw) {
  return {"complex-deinterleave" + suffix, std::move(summary), flaw != Flaw::None,
          [flaw](llvm::Function& function) { return deinterleave(function, Recipe(flaw)); },
          [flaw] { return planFor(flaw); }};
}

} // namespace

std::vector<Rule> complexDeinterleaveRules() {
  return {variant("",
                  "turns arithmetic on real and imaginary parts into Arm's complex instructions",
                  Flaw::None),
          variant(":wrong-rotation", "confuses 90 and 270 degrees", Flaw::WrongRotation),
          variant(":swapped-conjugate", "exchanges a product's operands, though one is conjugated",
                  Flaw::SwappedConjugate),
          variant(":first-lane", "checks only the first lane of a deinterleaving mask",
                  Flaw::FirstLane),
          variant(":positive-zero", "adds a product to +0.0, which loses -0.0", Flaw::PositiveZero),
          variant(":no-contract", "fuses without the `contract` flag", Flaw::NoContract),
          variant(":mixed-operands", "joins halves of products of different numbers",
                  Flaw::MixedOperands)};
}

} // namespace assay
