/// Scalable vectors are encoded with a concrete vscale, so the engine sees fixed vectors. The legal
/// values are tried in rising order, which finds the smallest counterexample first.

#include "verifier/refine/vscales.h"

#include "encoders/semantics/assumptions.h"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

/// How many values are tried when the legal ones are too many: enough for SVE's 1 to 16.
constexpr std::size_t exhaustiveCount = 5;
constexpr std::size_t sampleCount = 4;
/// Where no proof can come of them, the further values seldom change the verdict.
constexpr double boundedShare = 0.1;

struct Trials {
  std::vector<unsigned> values;
  bool coverAll = false;
};

Trials plan(const VscaleRange& range) {
  const std::optional<unsigned> last = range.decisive ? range.decisive : range.max;
  Trials trials;
  for (std::uint64_t value = range.min; value <= std::numeric_limits<unsigned>::max();
       value += range.powersOfTwo ? value : 1) {
    trials.values.push_back(value);
    trials.coverAll = (last && value >= *last) || value == range.max;
    if (trials.coverAll || trials.values.size() == exhaustiveCount)
      break;
  }
  if (!trials.coverAll && trials.values.size() > sampleCount)
    trials.values.resize(sampleCount);
  return trials;
}

bool holds(const Outcome& outcome) {
  return outcome.verdict == Verdict::Proved || outcome.verdict == Verdict::Bounded;
}

Outcome atVscale(Outcome outcome, unsigned vscale) {
  outcome.reason += fmt::format(" (vscale = {})", vscale);
  if (outcome.counterexample) {
    auto& inputs = outcome.counterexample->inputs;
    inputs.insert(inputs.begin(), {"vscale", "i32", std::to_string(vscale), false});
  }
  return outcome;
}

/// Joins the outcomes of two values for which the obligation holds.
void merge(Outcome& total, const Outcome& next) {
  addAssumptions(total.assumptions, next.assumptions);
  // A proof's reason says that it is vacuous, which must then be so at each value.
  if (total.verdict == Verdict::Proved &&
      (next.verdict == Verdict::Bounded || next.reason.empty())) {
    total.verdict = next.verdict;
    total.reason = next.reason;
  }
}

Outcome bounded(Outcome total, llvm::ArrayRef<unsigned> tried) {
  const std::string loops = total.verdict == Verdict::Bounded ? "; " + total.reason : "";
  total.verdict = Verdict::Bounded;
  total.reason = fmt::format("no counterexample for vscale = {}{}", fmt::join(tried, ", "), loops);
  return total;
}

} // namespace

Outcome decideAcrossVscales(const ObligationEncoder& encode, EncodingOptions options,
                            Deadline deadline, Decider decide) {
  std::optional<VscaleRange> range;
  const ObligationEncoder watched = [&](Graph& graph, const EncodingOptions& narrowed) {
    Obligation obligation = encode(graph, narrowed);
    if (obligation.dependsOnVscale())
      range = obligation.vscales;
    return obligation;
  };
  Outcome total = decide(watched, options, deadline);
  if (!range)
    return total;
  if (!holds(total))
    return atVscale(std::move(total), range->min);

  const Trials trials = plan(*range);
  if (!trials.coverAll || total.verdict == Verdict::Bounded)
    deadline = deadline.share(boundedShare);
  for (std::size_t done = 1; done < trials.values.size(); ++done) {
    options.vscale = trials.values[done];
    Outcome next = decide(encode, options, deadline);
    if (next.verdict == Verdict::Refuted)
      return atVscale(std::move(next), options.vscale);
    if (!holds(next)) {
      total = bounded(std::move(total), llvm::ArrayRef(trials.values).take_front(done));
      total.reason += "; then " + atVscale(std::move(next), options.vscale).reason;
      return total;
    }
    merge(total, next);
  }
  return trials.coverAll ? total : bounded(std::move(total), trials.values);
}

} // namespace assay
