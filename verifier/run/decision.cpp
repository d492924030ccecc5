#include "verifier/run/decision.h"

#include "verifier/report/json.h"
#include "verifier/run/rules/advise.h"
#include "verifier/run/second_opinion.h"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

using Step = Request::Step;

Result resultIn(std::string_view answer) { return std::move(readJsonLines(answer).at(0)); }

Outcome outcomeOf(const Message& failure) {
  return {Verdict::Unknown, "the check " + failure.text};
}

} // namespace

void Decision::start(size_t& checks) const {
  jobs_.ask(
      {Step::Decide, part_, {index_}},
      [*this, &checks](std::string_view answer) {
        ++checks;
        Result first = resultIn(answer);
        if (wantsSecondOpinion(task_.options, first.outcome))
          confirm(first);
        else
          accept(std::move(first));
      },
      [*this, &checks](const Message& failure) {
        ++checks;
        result_.outcome = outcomeOf(failure);
        dump();
      });
}

/// The result stays pending until then, so an interrupted run shows no unconfirmed proof.
void Decision::confirm(const Result& first) const {
  const auto conclude = [*this, first](const Outcome& second, double seconds) {
    Result result = first;
    result.outcome = reconcile(first.outcome, second);
    result.seconds += seconds;
    result.cached = false;
    accept(std::move(result));
  };
  jobs_.ask(
      {Step::Confirm, part_, {index_}},
      [conclude](std::string_view answer) {
        const Result second = resultIn(answer);
        conclude(second.outcome, second.seconds);
      },
      [conclude](const Message& failure) { conclude(outcomeOf(failure), 0); });
}

void Decision::accept(Result decided) const {
  result_ = std::move(decided);
  dump();
}

// The rest are jobs of their own, so that the verdict stands whatever becomes of them.

void Decision::dump() const {
  if (!task_.options.dumpsSmt || !task_.patterns.empty())
    return advise();
  jobs_.ask(
      {Step::Dump, part_, {index_}},
      [*this](std::string_view script) {
        result_.attachments.push_back({"query.smt2", std::string(script)});
        advise();
      },
      [*this](const Message& failure) {
        result_.advice.warnings.push_back("--dump-smt " + failure.text);
        advise();
      });
}

void Decision::advise() const {
  if (!wantsAdvice(task_, result_))
    return blame();
  jobs_.ask(
      {Step::Advise, part_, {index_, static_cast<size_t>(result_.outcome.verdict)}},
      [*this](std::string_view answer) {
        Result addition = resultIn(answer);
        result_.outcome.reason += addition.outcome.reason;
        llvm::append_range(addition.advice.warnings, result_.advice.warnings);
        result_.advice = std::move(addition.advice);
        blame();
      },
      [*this](const Message& failure) {
        result_.advice.warnings.push_back("the search for advice " + failure.text);
        blame();
      });
}

void Decision::blame() const {
  const auto& transformation = task_.options.transformation;
  if (result_.outcome.verdict != Verdict::Refuted || !transformation ||
      transformation->pipeline.empty())
    return;
  jobs_.ask(
      {Step::Blame, part_, {index_}},
      [&result = result_](std::string_view answer) {
        result.culprit = resultIn(answer).culprit;
        result.outcome.reason += result.culprit
                                     ? fmt::format(" (from the pass `{}`)", result.culprit->pass)
                                     : " (no single pass was refuted)";
      },
      [&result = result_](const Message& failure) {
        result.outcome.reason += fmt::format(" (the search for the wrong pass {})", failure.text);
      });
}

} // namespace assay
