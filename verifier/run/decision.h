#pragma once

#include "verifier/run/task.h"
#include "verifier/run/task_jobs.h"

namespace assay {

/// The jobs that give one result its verdict, and then what goes with the verdict. They follow each
/// other, so that they add to the result in one order. It is a handle: copies are for one result.
class Decision {
public:
  /// `index` is that of the pairing or the pattern.
  Decision(const Task& task, TaskJobs& jobs, Part part, size_t index, Result& result)
      : task_(task), jobs_(jobs), part_(part), index_(index), result_(result) {}

  /// Adds one to `checks` when the engine is done.
  void start(size_t& checks) const;

private:
  void confirm(const Result& first) const;
  void accept(Result decided) const;
  void dump() const;
  void advise() const;
  void blame() const;

  const Task& task_;
  TaskJobs& jobs_;
  Part part_;
  size_t index_;
  Result& result_;
};

} // namespace assay
