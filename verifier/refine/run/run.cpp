#include "verifier/refine/run/run.h"

#include "encoders/term/require.h"
#include "verifier/refine/run/enumerator.h"
#include "verifier/refine/run/sampler.h"
#include "verifier/solve/work.h"

#include <llvm/ADT/STLExtras.h>

#include <numeric>

namespace assay {
namespace {

constexpr unsigned maxEnumeratedBits = 26;
/// At this cost one batch takes about as long as making the tape did, however long that is.
constexpr std::uint64_t cheapPerTerm = 10;
constexpr std::uint64_t batchesPerClockReading = 1024;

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
Answer findSample(Tape& tape, Term formula, Satisfiable otherwise, std::uint64_t batches,
                  const Deadline& deadline, llvm::function_ref<void(std::uint64_t)> fill) {
  const Row& holds = tape.rowsOf(formula).front();
  for (std::uint64_t batch = 0; batch < batches; ++batch) {
    if ((batch + 1) % batchesPerClockReading == 0 &&
        deadline.timeLeft() == Deadline::Seconds::zero())
      return {};
    deadline.charge(Work::TapeCost, tape.cost());
    fill(batch);
    tape.run(batch);
    if (std::reduce(holds.begin(), holds.end(), Word{0}, std::bit_or()) != 0)
      return {Satisfiable::Yes, tape.modelOf(llvm::find(holds, 1) - holds.begin())};
  }
  return {otherwise, {}};
}

} // namespace

Answer searchByRunning(Term formula, RunEffort effort, const Deadline& deadline) {
  require(formula.width() == 1, "a formula is one bit");
  const Budget budget = budgetFor(effort);
  Tape tape(formula);
  deadline.charge(Work::TapeTerm, tape.terms().size());
  if (tape.cost() > std::max(budget.firstBatch, cheapPerTerm * tape.terms().size()))
    return {};

  auto all =
      tape.hasApplications() ? std::nullopt : Enumerator::over(tape, formula, maxEnumeratedBits);
  if (all && (all->batchCount() == 1 || all->batchCount() * tape.cost() <= budget.enumerating)) {
    const auto fill = [&](std::uint64_t batch) { all->fill(batch); };
    return findSample(tape, formula, Satisfiable::No, all->batchCount(), deadline, fill);
  }

  Sampler sampler(tape);
  const std::uint64_t batches = std::clamp<std::uint64_t>(
      budget.sampling / (tape.cost() + sampler.cost()), 1, budget.batches);
  const auto fill = [&](std::uint64_t) {
    deadline.charge(Work::TapeCost, sampler.cost());
    sampler.fill();
  };
  return findSample(tape, formula, Satisfiable::Unknown, batches, deadline, fill);
}

} // namespace assay
