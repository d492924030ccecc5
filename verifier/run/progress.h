#pragma once

#include "verifier/run/cache/cache.h"
#include "verifier/run/run_tasks.h"
#include "verifier/run/task_jobs.h"

#include <map>

namespace assay {

/// One task on its way through the jobs that workers do for it.
class Progress {
public:
  Progress(const Task& task, size_t index, Pool& pool, const Cache& cache, RunCounts& counts);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  /// `helpers` is the number of other workers that have nothing to do yet.
  void start(size_t helpers);

  bool done() const { return jobs_.areAnswered(); }

  /// Before the task is done, this has the results that are known.
  TaskReport takeReport();

private:
  bool findInCache();
  void decide(Part part, size_t index);
  void prepare(size_t helpers);
  void list(size_t copies, const std::function<void()>& then);
  void survey(Part part);
  void narrowDown(Part part, const Message& failure);
  void failToRead(const Source& source, const Message& failure);
  Result resultOf(const std::string& name, const Message& failure) const;
  void gather();
  bool isWhollyProved() const;
  void finish();
  void rewrite();

  const Task& task_;
  size_t index_;
  const Cache& cache_;
  RunCounts& counts_;
  TaskJobs jobs_;
  std::string firstVersion_; ///< That of the input at the start, if the cache asked for it.
  std::optional<std::vector<std::string>> functions_; ///< The source's, once they are listed.
  std::map<size_t, std::vector<Result>> parts_;       ///< By each part's first function.
  std::optional<Message> moduleFailure_;              ///< Until it is seen on one function alone.
  bool isFinished_ = false;
  TaskReport report_;
};

} // namespace assay
