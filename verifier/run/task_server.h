#pragma once

#include "verifier/run/comparison.h"
#include "verifier/run/request.h"

namespace assay {

/// The worker's side of runTasks(). Any request can be served from scratch, and what the last one
/// loaded is kept for the next.
class TaskServer {
public:
  explicit TaskServer(std::span<const Task> tasks) : tasks_(tasks) {}

  std::string serve(const Request& request);

private:
  const Program& source(size_t task);
  const Comparison& comparison(Part part);
  std::vector<Result> list(size_t task);

  std::span<const Task> tasks_;
  Part loaded_;
  std::unique_ptr<Program> source_;
  std::unique_ptr<Program> excerpt_;
  std::optional<Comparison> comparison_;
};

} // namespace assay
