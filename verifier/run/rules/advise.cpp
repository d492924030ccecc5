#include "verifier/run/rules/advise.h"

#include "verifier/run/comparison.h"
#include "verifier/run/rules/find_fixes.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

using Kind = Proposal::Kind;

std::string explainVacuity(llvm::ArrayRef<Proposal> proposals, Trial trial, Deadline deadline) {
  for (auto [index, proposal] : llvm::enumerate(proposals))
    if (proposal.kind == Kind::KeepOnlyPrecondition &&
        trial(index, deadline).verdict == Verdict::Proved)
      return "the precondition never holds, so any target would be proved";
  return "the source is always UB or poison, so any target would be proved";
}

/// Each is tried on top of those that were taken, so that all hold together.
void findImprovements(llvm::ArrayRef<Proposal> proposals, Trial trial, Deadline deadline,
                      Advice& advice) {
  std::vector<size_t> taken;
  bool isComplete = true;
  for (auto [index, proposal] : llvm::enumerate(proposals)) {
    if (proposal.kind != Kind::AddFlag && proposal.kind != Kind::DropCondition)
      continue;
    taken.push_back(index);
    const Verdict verdict = trial(taken, deadline.share(0.5)).verdict;
    isComplete &= verdict != Verdict::Unknown;
    if (verdict == Verdict::Proved)
      advice.improvements.push_back(proposal.description);
    else
      taken.pop_back();
  }
  if (!isComplete)
    advice.warnings.emplace_back("some improvements were not decided; see --timeout");
}

} // namespace

bool wantsAdvice(const Task& task, const Result& result) {
  if (task.theorem || task.showsInstances)
    return false;
  if (result.outcome.verdict == Verdict::Refuted)
    return task.options.repairShare > 0 || !task.patterns.empty();
  const bool statesRule = !task.target && !task.options.transformation;
  return isVacuous(result.outcome)
             ? statesRule
             : result.outcome.verdict == Verdict::Proved && task.options.strengthen;
}

Advice advise(llvm::ArrayRef<Proposal> proposals, Trial decide, Verdict verdict,
              const CheckOptions& options) {
  const auto after = [&](double share) {
    return Deadline::after(Deadline::Seconds(options.timeout)).share(share);
  };
  // Making a variation costs as much as the function is long, and so many may be left.
  const auto trial = [&](llvm::ArrayRef<size_t> chosen, Deadline deadline) {
    return deadline.passed() ? Outcome{Verdict::Unknown, "timeout"} : decide(chosen, deadline);
  };
  Advice advice;
  if (verdict == Verdict::Refuted) {
    if (options.repairShare > 0 && !options.bidirectional)
      advice = findFixes(proposals, trial, after(options.repairShare));
  } else if (!options.strengthen || isVacuous(trial({}, after(1)))) {
    advice.warnings.push_back(explainVacuity(proposals, trial, after(1)));
  } else if (!options.bidirectional) {
    findImprovements(proposals, trial, after(1), advice);
  }
  return advice;
}

Result adviseOnPair(const Variations& variations, Verdict verdict, const CheckOptions& options) {
  Result result;
  const auto trial = [&](llvm::ArrayRef<size_t> chosen, Deadline deadline) {
    return decideBy(deadline, variations.encoder(chosen), nullptr, options);
  };
  if (variations.encoder)
    result.advice = advise(variations.proposals, trial, verdict, options);
  return result;
}

Outcome decideBy(Deadline deadline, const ObligationEncoder& forward,
                 const ObligationEncoder& reverse, const CheckOptions& options) {
  if (deadline.passed())
    return {Verdict::Unknown, "timeout"};
  Result result;
  settle(result, forward, reverse, options, deadline);
  return std::move(result.outcome);
}

} // namespace assay
