#pragma once

#include "verifier/run/resources.h"
#include "verifier/run/task.h"

namespace assay {

/// Takes the report of the task with this index, and returns whether to go on.
using ReportSink = std::function<bool(size_t task, TaskReport report)>;

/// Runs the tasks in worker processes. The reports come in the tasks' order, each as soon as it
/// can, and do not depend on the number of workers.
void runTasks(std::span<const Task> tasks, Resources resources, const ReportSink& sink);

} // namespace assay
