#include "rules/registry.h"
#include "verifier/refine/decide.h"

#include <gtest/gtest.h>
#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

void expectTheorems(const Rule& rule, const EncodingOptions& options, Verdict verdict) {
  const ProofPlan plan = rule.plan();
  EXPECT_FALSE(plan.theorems.empty()) << rule.name;
  for (const Theorem& theorem : plan.theorems) {
    const Outcome outcome =
        decide(theorem.encode, options, Deadline::after(std::chrono::minutes(1)));
    EXPECT_EQ(outcome.verdict, verdict)
        << rule.name << ", " << theorem.name << ": " << outcome.reason;
    // A proof has a reason only if the source is always poison.
    EXPECT_EQ(outcome.reason.empty(), verdict == Verdict::Proved) << outcome.reason;
  }
}

TEST(Registry, TheoremsHoldForSoundRulesAndFailForFlawedOnes) {
  for (const Rule& rule : builtInRules())
    expectTheorems(rule, {}, rule.flawed ? Verdict::Refuted : Verdict::Proved);
}

TEST(Registry, PartialLanesAreWrongWhenAMaskGivesUndef) {
  const std::vector<Rule> rules = builtInRules();
  const auto rule = llvm::find_if(
      rules, [](const Rule& other) { return other.name == "widen-shuffle:partial-lanes"; });
  ASSERT_NE(rule, rules.end());
  expectTheorems(*rule, {.shuffleMask = ShuffleMaskMeaning::Undef}, Verdict::Refuted);
}

} // namespace
} // namespace assay
