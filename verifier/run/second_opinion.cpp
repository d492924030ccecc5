#include "verifier/run/second_opinion.h"

#include <fmt/format.h>

namespace assay {
namespace {

constexpr std::string_view internalError = "internal error";

std::string summaryOf(const Outcome& outcome) {
  return fmt::format("{}{}{}", nameOf(outcome.verdict), outcome.reason.empty() ? "" : ": ",
                     outcome.reason);
}

Outcome contradiction(const Outcome& first, const Outcome& second) {
  const Outcome& refutation = first.verdict == Verdict::Refuted ? first : second;
  return {Verdict::Unknown,
          fmt::format("{}: the first run says {}, but the second says {}", internalError,
                      summaryOf(first), summaryOf(second)),
          first.stage,
          {},
          refutation.counterexample};
}

} // namespace

CheckOptions plainOptions(CheckOptions options) {
  options.encoding.techniques = {.simplify = false, .split = false, .finder = Finder::Z3};
  options.encoding.shortcuts = false;
  options.encoding.precision = Precision::Exact;
  return options;
}

bool wantsSecondOpinion(const CheckOptions& options, const Outcome& first) {
  return options.paranoid && first.verdict != Verdict::Unknown;
}

Outcome reconcile(Outcome first, Outcome second) {
  using enum Verdict;
  const auto are = [&](Verdict one, Verdict other) {
    return first.verdict == one && second.verdict == other;
  };
  if (are(Proved, Refuted) || are(Refuted, Proved) || isInternalError(second))
    return contradiction(first, second);
  if (are(Proved, Proved) || are(Refuted, Refuted) || are(Bounded, Proved) ||
      (are(Bounded, Bounded) && first.reason == second.reason))
    return first;
  // The second run may have come further.
  if (are(Bounded, Refuted)) {
    second.reason += fmt::format(" (found by the second run; the first says {})", summaryOf(first));
    return second;
  }
  // A counterexample has been replayed, and should not be lost; nor should a smaller bound.
  if (first.verdict == Refuted || are(Bounded, Bounded)) {
    first.reason += fmt::format(" (unconfirmed: the second run says {})", summaryOf(second));
    return first;
  }
  return {Unknown,
          fmt::format("unconfirmed: the first run says {}, but the second says {}",
                      summaryOf(first), summaryOf(second)),
          first.stage};
}

bool isInternalError(const Outcome& outcome) {
  return outcome.verdict == Verdict::Unknown && outcome.reason.starts_with(internalError);
}

} // namespace assay
