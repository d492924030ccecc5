#include "verifier/report/result.h"

#include <algorithm>

namespace assay {

std::optional<Verdict> verdictNamed(std::string_view name) {
  const auto* found = std::ranges::find(verdictNames, name);
  if (found == verdictNames.end())
    return std::nullopt;
  return static_cast<Verdict>(found - verdictNames.begin());
}

bool isFailure(const Result& result) {
  return result.judgement ? result.judgement->standing == Standing::Failed
                          : isFault(result.outcome.verdict);
}

bool isNotable(const Result& result) {
  return isFailure(result) || (result.outcome.verdict != Verdict::Proved &&
                               !(result.judgement && result.judgement->stated));
}

Judgement usualJudgement(Verdict verdict) {
  if (verdict == Verdict::Proved || verdict == Verdict::Bounded)
    return {};
  return {Standing::Failed, "proved or bounded"};
}

ExitStatus exitStatusOf(std::span<const Result> results) {
  ExitStatus status = ExitStatus::Success;
  for (const Result& result : results) {
    if (isFault(result.outcome.verdict))
      return ExitStatus::Fault;
    if (result.outcome.verdict != Verdict::Proved)
      status = ExitStatus::Undecided;
  }
  return status;
}

} // namespace assay
