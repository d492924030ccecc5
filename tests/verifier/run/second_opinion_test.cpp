#include "crash.h"
#include "encoders/term/build.h"
#include "encoders/term/graph.h"
#include "verifier/run/prove_rule.h"
#include "verifier/run/run_tasks.h"
#include "verifier/run/second_opinion.h"

#include <gtest/gtest.h>

namespace assay {
namespace {

/// The claim that `x` may become `x + 1`. It stands for a fault in the simplifier: where that is
/// on, both sides come out the same.
Obligation wrongWhenSimplified(Graph& graph, const EncodingOptions& options) {
  const Term x = graph.variable("x", 8);
  const auto giving = [](Term bits) {
    Behaviour behaviour;
    behaviour.result = {Type::integer(8), {definedLane(bits)}};
    return behaviour;
  };
  return compareResults(graph, {}, giving(x),
                        giving(options.techniques.simplify ? x : x + graph.constant(8, 1)));
}

Obligation crashesWhenPlain(Graph& graph, const EncodingOptions& options) {
  if (!options.techniques.simplify)
    crashOnPurpose();
  return wrongWhenSimplified(graph, options);
}

Outcome outcomeOf(const ObligationEncoder& encode, bool paranoid) {
  Task task;
  task.theorem = {"t", encode};
  task.options.paranoid = paranoid;
  Outcome outcome;
  runTasks({&task, 1}, {1, 512}, [&](size_t, const TaskReport& report) {
    outcome = report.results.at(0).outcome;
    return true;
  });
  return outcome;
}

TEST(SecondOpinion, CatchesAWrongProof) {
  EXPECT_EQ(outcomeOf(wrongWhenSimplified, false).verdict, Verdict::Proved);
  const Outcome outcome = outcomeOf(wrongWhenSimplified, true);
  EXPECT_EQ(outcome.verdict, Verdict::Unknown);
  EXPECT_TRUE(outcome.reason.starts_with(
      "internal error: the first run says proved, but the second says refuted"))
      << outcome.reason;
  EXPECT_TRUE(outcome.counterexample);
}

TEST(SecondOpinion, ACrashIsNoAgreement) {
  const Outcome outcome = outcomeOf(crashesWhenPlain, true);
  EXPECT_EQ(outcome.verdict, Verdict::Unknown);
  EXPECT_TRUE(outcome.reason.starts_with("unconfirmed")) << outcome.reason;
  EXPECT_NE(outcome.reason.find("crashed"), std::string::npos) << outcome.reason;
}

TEST(SecondOpinion, AnUnconfirmedTheoremHidesNoWrongOne) {
  const auto plan = [] {
    return ProofPlan{"", {{"hard", crashesWhenPlain}, {"wrong", wrongWhenSimplified}}, {}};
  };
  CheckOptions options;
  options.paranoid = true;
  EXPECT_TRUE(isInternalError(proveRule({"r", "", false, {}, plan}, options, {}).at(0).outcome));
}

TEST(SecondOpinion, ReconcilesEachTwoVerdicts) {
  using enum Verdict;
  struct Row {
    Verdict first;
    Verdict second;
    Verdict expected;
    std::string_view note;
  };
  for (const Row& row : std::initializer_list<Row>{{Proved, Proved, Proved, ""},
                                                   {Proved, Bounded, Unknown, "unconfirmed"},
                                                   {Proved, Unknown, Unknown, "unconfirmed"},
                                                   {Refuted, Refuted, Refuted, ""},
                                                   {Refuted, Proved, Unknown, "internal error"},
                                                   {Refuted, Bounded, Refuted, "unconfirmed"},
                                                   {Refuted, Unknown, Refuted, "unconfirmed"},
                                                   {Bounded, Bounded, Bounded, ""},
                                                   {Bounded, Proved, Bounded, ""},
                                                   {Bounded, Refuted, Refuted, "the second run"},
                                                   {Bounded, Unknown, Unknown, "unconfirmed"}}) {
    const Outcome outcome = reconcile({row.first}, {row.second});
    SCOPED_TRACE(std::string(nameOf(row.first)) + ", " + std::string(nameOf(row.second)));
    EXPECT_EQ(outcome.verdict, row.expected);
    EXPECT_EQ(outcome.reason.empty(), row.note.empty());
    EXPECT_NE(outcome.reason.find(row.note), std::string::npos);
  }
  EXPECT_NE(reconcile({Bounded, "16 trips"}, {Bounded, "2 trips"}).reason.find("unconfirmed"),
            std::string::npos);
}

} // namespace
} // namespace assay
