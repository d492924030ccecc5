#include "rules/shuffle/rules.h"

#include "rules/shuffle/instances.h"
#include "rules/shuffle/theorem.h"
#include "rules/shuffle/transform.h"

namespace assay {
namespace {

using namespace shuffles;

std::function<ProofPlan()> planFor(std::vector<Pattern> patterns, GroupTest accepts) {
  return [patterns = std::move(patterns), accepts] {
    ProofPlan plan;
    plan.scope = "any lane count and mask for i8 lanes at scales 2, 3, 4 and 8, and the transform "
                 "on every mask of small shapes at scales 2 to 4, in both byte orders";
    for (Pattern pattern : patterns) {
      addTheorems(plan, pattern, accepts);
      addInstances(plan, pattern);
    }
    return plan;
  };
}

Rule widening(std::string name, std::string summary, bool flawed, GroupTest accepts) {
  return {std::move(name), std::move(summary), flawed,
          [accepts](llvm::Function& function) { return widenShuffles(function, accepts); },
          planFor({Pattern::CastToWide}, accepts)};
}

} // namespace

std::vector<Rule> widenShuffleRules() {
  return {widening("widen-shuffle",
                   "turns a shuffle and a bitcast to wider lanes into a wide shuffle",
                   /*flawed=*/false, isExactGroup),
          widening("widen-shuffle:partial-lanes",
                   "accepts <poison, 1>; right in LLVM 22, wrong with --shuffle-mask=undef",
                   /*flawed=*/false, isPartialGroup),
          widening("widen-shuffle:unaligned", "accepts <1, 2>, which straddles two wide lanes",
                   /*flawed=*/true, isUnalignedGroup),
          widening("widen-shuffle:reversed", "accepts <1, 0>, which swaps the parts of a wide lane",
                   /*flawed=*/true, isReversedGroup),
          {"widen-shuffle:no-bitcast", "wraps a plain shuffle in bitcasts, which spreads poison",
           /*flawed=*/true, widenPlainShuffles, planFor({Pattern::PlainShuffle}, isExactGroup)}};
}

std::vector<Rule> narrowShuffleRules() {
  return {{"narrow-shuffle", "moves a shuffle to the narrow side of a bitcast", /*flawed=*/false,
           narrowShuffles,
           planFor({Pattern::CastToNarrow, Pattern::ShuffleOfCasts}, isExactGroup)}};
}

} // namespace assay
