#pragma once

#include "verifier/run/cache/cache.h"
#include "verifier/run/comparison.h"
#include "verifier/run/request.h"
#include "verifier/run/snapshot.h"

namespace assay {

/// The worker's side of runTasks(). Any request can be served from scratch, and what the last one
/// loaded is kept for the next.
class TaskServer {
public:
  TaskServer(std::span<const Task> tasks, const Cache& cache) : tasks_(tasks), cache_(cache) {}

  /// The first line of an answer is the version of the files that it is about, if any were read.
  std::string serve(const Request& request);

private:
  std::string answer(const Request& request);
  void read(size_t task);
  void catchUp(const Request& request);
  void unload();
  const Program& source();
  const Comparison& comparison(Part part);
  std::string list(size_t copies);
  std::string rewrite(size_t task, std::span<const size_t> spared);
  Result decide(Part part, size_t index);
  Result confirm(Part part, size_t index);
  Result blame(Part part, size_t index);

  std::span<const Task> tasks_;
  const Cache& cache_;
  Part loaded_;
  std::optional<Snapshot> snapshot_;
  std::unique_ptr<Program> source_;
  std::unique_ptr<Program> excerpt_;
  std::optional<Comparison> comparison_;
  std::optional<std::string> comparisonKey_; ///< Made when it is first needed.
};

} // namespace assay
