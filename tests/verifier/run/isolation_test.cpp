#include "crash.h"
#include "verifier/run/prove_rule.h"
#include "verifier/run/run_tasks.h"

#include <gtest/gtest.h>
#include <llvm/IR/Function.h>
#include <sys/wait.h>
#include <unistd.h>

namespace assay {
namespace {

/// Fails in the way that the function's name says.
bool misbehave(llvm::Function& function) {
  llvm::StringRef name = function.getName();
  if (name == "crash")
    crashOnPurpose();
  if (name == "hang")
    pause();
  if (name == "hog")
    function.setName(std::string(size_t{1} << 32, 'x'));
  if (name == "invalid")
    function.front().getTerminator()->eraseFromParent();
  return false;
}

TEST(Isolation, AFailingRuleCostsOneResult) {
  Task task;
  task.source = {"a.ll", [] {
                   std::string text;
                   for (std::string name : {"crash", "hang", "hog", "invalid", "fine"})
                     text += "define void @" + name + "() { ret void }\n";
                   return text;
                 }};
  task.options.transformation = {Rule{"r", "", true, misbehave, nullptr}, ""};
  task.options.timeout = 1;
  std::vector<Result> results;
  runTasks({&task, 1}, {2, 512}, [&](size_t, TaskReport report) {
    results = std::move(report.results);
    return true;
  });
  ASSERT_EQ(results.size(), 5U);
  std::array causes{"crashed", "timeout", "out of memory", "invalid IR"};
  for (size_t index = 0; index < causes.size(); ++index) {
    const Outcome& outcome = results[index].outcome;
    EXPECT_EQ(outcome.verdict, Verdict::Broken);
    EXPECT_NE(outcome.reason.find(causes[index]), std::string::npos) << outcome.reason;
  }
  EXPECT_EQ(results[4].outcome.verdict, Verdict::Proved);
  EXPECT_EQ(waitpid(-1, nullptr, WNOHANG), -1) << "a worker is left";
}

TEST(ProveRule, ARuleThatChangesNothingIsNotProved) {
  auto plan = [] { return ProofPlan{"", {}, {[] { return "define void @f() { ret void }"; }}}; };
  Outcome outcome = proveRule({"r", "", false, misbehave, plan}, {}, {}).front().outcome;
  EXPECT_EQ(outcome.verdict, Verdict::Unknown);
  EXPECT_EQ(outcome.reason, "the rule changed none of its instances");
}

} // namespace
} // namespace assay
