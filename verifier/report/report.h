#pragma once

#include "verifier/report/result.h"

namespace assay {

/// A `RUN:` line of a lit test that was not followed.
struct Skip {
  std::string file;
  unsigned line = 0;
  std::string reason;
  std::string run =
      {}; ///< Only if the line was understood, but running it failed; see Result::run.
};

/// Every `count`th case of a gate, from the `index`th on.
struct Shard {
  unsigned index = 1; ///< From 1.
  unsigned count = 1;
  std::string plan = {}; ///< A digest that the shards of one run have in common.
};

/// All that a run gave.
struct Report {
  std::vector<Result> results;
  std::vector<std::string> errors = {}; ///< Input errors.
  std::vector<Skip> skipped = {};
  bool complete = true;             ///< False if the run was interrupted.
  std::optional<size_t> cases = {}; ///< For a gate: how many there are, but for those skipped.
  std::optional<Shard> shard = {};
};

/// The results with the failures first, then the other faults, the undecided, and the proofs.
std::vector<const Result*> byUrgency(std::span<const Result> results);

/// The most frequent reasons for `unknown`, with their counts.
std::vector<std::pair<size_t, std::string>> commonestReasons(std::span<const Result> results);

/// The cases of a gate that have results, none of which is a failure.
size_t passedCases(const Report& report);

ExitStatus exitStatusOf(const Report& report);

} // namespace assay
