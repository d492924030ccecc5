#include "verifier/run/prove_rule.h"

#include "encoders/semantics/assumptions.h"
#include "verifier/run/run_tasks.h"
#include "verifier/run/second_opinion.h"
#include "verifier/solve/deadline.h"

#include <fmt/format.h>

#include <algorithm>

namespace assay {
namespace {

/// Instances come first, since a counterexample with its IR is the easier one to read.
std::vector<Task> tasksOf(const Rule& rule, const ProofPlan& plan, const CheckOptions& options) {
  std::vector<Task> tasks;
  const auto addModule = [&](const std::string& what, std::function<std::string()> text) -> Task& {
    Task& task = tasks.emplace_back();
    task.source = {what + rule.name + (rule.rewriteMlir ? ".mlir" : ""), std::move(text)};
    task.options = options;
    task.found = task.showsInstances = true;
    return task;
  };
  for (const auto& instances : plan.instances)
    addModule("the instances of ", instances).options.transformation = {rule, ""};
  for (const auto& lemmas : plan.lemmas)
    addModule("the lemmas of ", lemmas);
  for (const Theorem& theorem : plan.theorems) {
    Task& task = tasks.emplace_back();
    task.theorem = theorem;
    task.options = options;
  }
  return tasks;
}

/// Folds the results of a plan's parts into the rule's.
class Tally {
public:
  Tally() { total_.outcome.verdict = Verdict::Proved; }

  void add(const Result& part, bool isTheorem) {
    (isTheorem ? theorems_ : instances_) += 1;
    rewritten_ += !isTheorem && part.changed;
    if (part.outcome.verdict == Verdict::Proved) {
      if (proved())
        addAssumptions(total_.outcome.assumptions, part.outcome.assumptions);
    } else if (severity(part.outcome) > severity(total_.outcome)) {
      total_ = part;
      total_.outcome.reason +=
          fmt::format(" ({}{})", isTheorem ? "theorem: " : "instance @", part.name);
    }
  }

  void giveUp(const std::string& reason) {
    if (proved())
      total_.outcome = {Verdict::Unknown, reason, "", {}, std::nullopt};
  }

  bool foundFault() const { return isFault(total_.outcome.verdict); }

  Result conclude(const std::string& scope) {
    if (rewritten_ == 0)
      giveUp("the rule changed none of its instances");
    total_.scope = scope;
    if (proved())
      total_.scope += fmt::format(" ({}{} of {} instances rewritten)",
                                  theorems_ == 0 ? "" : fmt::format("{} theorems; ", theorems_),
                                  rewritten_, instances_);
    total_.changed = true;
    return std::move(total_);
  }

private:
  static int severity(const Outcome& outcome) {
    if (outcome.verdict == Verdict::Unknown)
      return isInternalError(outcome) ? 3 : 2;
    return isFault(outcome.verdict) ? 4 : outcome.verdict == Verdict::Bounded;
  }
  bool proved() const { return total_.outcome.verdict == Verdict::Proved; }

  Result total_;
  size_t theorems_ = 0;
  size_t instances_ = 0;
  size_t rewritten_ = 0;
};

Result carryOutPlan(const Rule& rule, const CheckOptions& options, Resources resources,
                    int interruption) {
  auto start = std::chrono::steady_clock::now();
  ProofPlan plan = rule.plan();
  std::vector<Task> tasks = tasksOf(rule, plan, options);
  Tally tally;
  const auto take = [&](size_t task, const TaskReport& report) {
    if (report.error)
      tally.giveUp(*report.error);
    for (const Result& part : report.results)
      tally.add(part, !tasks[task].options.transformation);
    return !tally.foundFault();
  };
  if (!runTasks(tasks, resources, take, {"", nullptr, interruption}))
    tally.giveUp("interrupted");
  Result result = tally.conclude(plan.scope);
  result.file.clear();
  result.name = rule.name;
  result.seconds = Deadline::Seconds(std::chrono::steady_clock::now() - start).count();
  return result;
}

} // namespace

std::vector<Result> proveRule(const Rule& rule, const CheckOptions& options, Resources resources,
                              int interruption) {
  if (rule.parts.empty())
    return {carryOutPlan(rule, options, resources, interruption)};
  std::vector<Result> results;
  for (const Rule& part : rule.parts)
    results.emplace_back(carryOutPlan(part, options, resources, interruption)).file = rule.name;
  return results;
}

} // namespace assay
