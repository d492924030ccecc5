#include "verifier/refine/overflow.h"

#include "encoders/semantics/tensor/overflow.h"
#include "encoders/term/build.h"

namespace assay {
namespace {

constexpr const char* noOverflow = "the target's sizes and indices do not overflow";
constexpr double overflowShare = 0.2;

bool isOverflow(const UndefinedBehaviour& undefined) {
  return undefined.what == largeIndexOverflows || undefined.what == smallIndexOverflows;
}

Obligation withoutOverflow(Obligation obligation) {
  for (const UndefinedBehaviour& undefined : obligation.target.undefined)
    if (undefined.what == largeIndexOverflows)
      obligation.precondition &= ~undefined.when;
  if (std::erase_if(obligation.target.undefined, isOverflow) > 0)
    obligation.assumptions.emplace_back(noOverflow);
  return obligation;
}

Obligation onlyOverflow(Obligation obligation) {
  std::erase_if(obligation.target.undefined, std::not_fn(isOverflow));
  obligation.observations.clear();
  return obligation;
}

} // namespace

Outcome decideAroundOverflow(const ObligationEncoder& encode, const EncodingOptions& options,
                             Deadline deadline, Decider decide) {
  const auto decidePart = [&](Obligation (*part)(Obligation), Deadline end) {
    return decide(
        [&](Graph& graph, const EncodingOptions& own) { return part(encode(graph, own)); }, options,
        end);
  };
  Outcome outcome = decidePart(withoutOverflow, deadline);
  if (outcome.verdict == Verdict::Bounded || std::erase(outcome.assumptions, noOverflow) == 0 ||
      outcome.verdict != Verdict::Proved ||
      decidePart(onlyOverflow, deadline.share(overflowShare)).verdict == Verdict::Proved)
    return outcome;
  // The reason of a proof says that it is vacuous.
  if (!outcome.reason.empty())
    return {.reason = "no input leaves the source defined and the target free of overflow",
            .stage = outcome.stage};
  outcome.verdict = Verdict::Bounded;
  outcome.reason = std::string("no counterexample as long as ") + noOverflow;
  return outcome;
}

} // namespace assay
