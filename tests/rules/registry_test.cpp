#include "encoders/term/build.h"
#include "rules/mlir/registry.h"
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

/// `assay prove` stops at an instance that fails, and so does not show what the theorems see.
TEST(Registry, SomeTheoremFailsForAFlawInAWalk) {
  const auto fails = [](const Theorem& theorem) {
    return decide(theorem.encode, {}, Deadline::after(std::chrono::minutes(1))).verdict ==
           Verdict::Refuted;
  };
  const std::vector<Rule> rules = builtInMlirRules();
  for (const char* name : {"lower-nd-vector:skipped-position", "lower-nd-vector:swapped-indices"}) {
    const auto rule = std::ranges::find(rules, name, &Rule::name);
    ASSERT_NE(rule, rules.end());
    EXPECT_TRUE(llvm::any_of(rule->plan().theorems, fails)) << name;
  }
}

TEST(Registry, TheShuffleTheoremsReachTheLastLaneOfTheSecondInput) {
  const std::vector<Rule> rules = builtInRules();
  for (const char* name : {"widen-shuffle", "narrow-shuffle"}) {
    const auto rule = std::ranges::find(rules, name, &Rule::name);
    ASSERT_NE(rule, rules.end());
    const auto spoiledThere = [&](Graph& graph, const EncodingOptions& options) {
      Obligation obligation = rule->plan().theorems.front().encode(graph, options);
      const auto is = [&](std::string_view input, unsigned number) {
        const Term bits = std::ranges::find(obligation.inputs, input, &Input::name)->lanes[0].bits;
        return eq(bits, constantLike(bits, number));
      };
      obligation.observations.front().target.poison |=
          is("wide lanes per input", 3) & is("wide mask entry", 5);
      return obligation;
    };
    EXPECT_EQ(decide(spoiledThere, {}, Deadline::after(std::chrono::minutes(1))).verdict,
              Verdict::Refuted)
        << name;
  }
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
