#include "verifier/refine/run/run.h"

#include "encoders/term/require.h"
#include "verifier/refine/run/enumerator.h"
#include "verifier/refine/run/sampler.h"

#include <llvm/ADT/STLExtras.h>

#include <numeric>

namespace assay {
namespace {

constexpr unsigned maxEnumeratedBits = 26;
/// At this cost one batch takes about as long as making the tape did, however long that is.
constexpr std::uint64_t cheapPerTerm = 10;

/// Limits on the work, in the tape's units of cost. Counting work and not time keeps answers the
/// same on every machine.
struct Budget {
  std::uint64_t enumerating; ///< Larger than the next, as it always settles the question.
  std::uint64_t sampling;
  std::uint64_t batches;
  std::uint64_t firstBatch; ///< One batch is tried even past `sampling`, up to this cost.
};

constexpr Budget budgetFor(RunEffort effort) {
  if (effort == RunEffort::Exhaustive)
    return {500'000'000, 200'000, 256, 5'000'000};
  return effort == RunEffort::Quick ? Budget{20'000, 2'000, 4, 100'000}
                                    : Budget{2'000'000, 200'000, 256, 5'000'000};
}

/// Runs the batches that `fill` sets up, until a sample makes the formula true.
std::optional<Model> findSample(Tape& tape, Term formula, std::uint64_t batches,
                                llvm::function_ref<void(std::uint64_t)> fill) {
  const Row& holds = tape.rowsOf(formula).front();
  for (std::uint64_t batch = 0; batch < batches; ++batch) {
    fill(batch);
    tape.run(batch);
    if (std::reduce(holds.begin(), holds.end(), Word{0}, std::bit_or()) != 0)
      return tape.modelOf(llvm::find(holds, 1) - holds.begin());
  }
  return std::nullopt;
}

Answer answerFrom(std::optional<Model> model, Satisfiable otherwise) {
  return model ? Answer{Satisfiable::Yes, std::move(*model)} : Answer{otherwise, {}};
}

} // namespace

Answer searchByRunning(Term formula, RunEffort effort) {
  require(formula.width() == 1, "a formula is one bit");
  const Budget budget = budgetFor(effort);
  Tape tape(formula);
  if (tape.cost() > std::max(budget.firstBatch, cheapPerTerm * tape.terms().size()))
    return {};

  auto all =
      tape.hasApplications() ? std::nullopt : Enumerator::over(tape, formula, maxEnumeratedBits);
  if (all && (all->batchCount() == 1 || all->batchCount() * tape.cost() <= budget.enumerating)) {
    const auto fill = [&](std::uint64_t batch) { all->fill(batch); };
    return answerFrom(findSample(tape, formula, all->batchCount(), fill), Satisfiable::No);
  }

  Sampler sampler(tape);
  const std::uint64_t batches = std::clamp<std::uint64_t>(
      budget.sampling / (tape.cost() + sampler.cost()), 1, budget.batches);
  const auto fill = [&](std::uint64_t) { sampler.fill(); };
  return answerFrom(findSample(tape, formula, batches, fill), Satisfiable::Unknown);
}

} // namespace assay
