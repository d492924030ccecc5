#pragma once

#include "verifier/run/resources.h"
#include "verifier/run/task.h"

namespace assay {

/// Takes the report of the task with this index, and returns whether to go on.
using ReportSink = std::function<bool(size_t task, TaskReport report)>;

/// How far a run is.
struct RunCounts {
  size_t tasks = 0;
  size_t finished = 0;
  size_t checks = 0; ///< The pairs that the engine was given so far.
};

/// What goes with a run that a user started.
struct Supervision {
  std::string cacheDirectory; ///< Empty for no cache.
  std::function<void(const RunCounts&)> onProgress;
  /// Once this descriptor is readable the workers end, and each task that has results gives them.
  int interruption = -1;
};

/// Runs the tasks in worker processes. The reports come in the tasks' order, each as soon as it
/// can, and do not depend on the number of workers. Returns whether all came to their end.
/// Throws std::system_error if a worker cannot be started.
bool runTasks(std::span<const Task> tasks, Resources resources, const ReportSink& sink,
              const Supervision& supervision = {});

} // namespace assay
