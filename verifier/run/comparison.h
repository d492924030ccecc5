#pragma once

#include "verifier/input/pairing.h"
#include "verifier/run/task.h"
#include "verifier/solve/deadline.h"

namespace assay {

/// The two sides of a task, with their functions paired. It is made inside a worker, since making
/// it runs the code under test. The task and the source must outlive it.
class Comparison {
public:
  /// Throws InputError and InvalidOutput.
  Comparison(const Task& task, const Program& source);

  /// A result for each pairing. Those that the engine must decide are isPending().
  std::vector<Result> survey() const;

  /// Decides one pairing with the engine.
  Result decide(size_t index, const CheckOptions& options) const;

  std::string smtLib(size_t index) const;

  Variations variations(size_t index) const;

  /// A result with only the culprit, for a pairing on which a pipeline was refuted.
  Result blame(size_t index) const;

  const Program& source() const { return source_; }
  const Program& target() const { return target_ ? *target_ : source_; }

private:
  std::vector<Pairing> pair() const;
  void refuseAmbiguity() const;
  const std::string& nameOf(Pairing pairing) const;
  Result blankResult(Pairing pairing) const;

  const Task& task_;
  const Program& source_;
  std::unique_ptr<Program> target_;
  std::vector<Pairing> pairings_;
};

/// Whether a result of Comparison::survey() still lacks its verdict.
inline bool isPending(const Result& result) {
  return result.outcome.verdict == Verdict::Unknown && result.outcome.reason.empty();
}

/// Fills in the outcome and the time, inside a worker. `reverse`, if there is one, must hold too.
/// The engine stops at the timeout, or at `latest` if that comes first.
void settle(Result& result, const ObligationEncoder& forward, const ObligationEncoder& reverse,
            const CheckOptions& options, const Deadline& latest = Deadline::never());

/// Fills in the outcome and the time for a function of each program, inside a worker.
void settle(Result& result, const Program& source, size_t before, const Program& target,
            size_t after, const CheckOptions& options, const Deadline& latest = Deadline::never());

/// Decides a task's theorem, inside a worker.
Result decideTheorem(const Task& task);

} // namespace assay
