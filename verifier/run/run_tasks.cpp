#include "verifier/run/run_tasks.h"

#include "verifier/run/progress.h"
#include "verifier/run/task_server.h"

#include <deque>

namespace assay {

bool runTasks(std::span<const Task> tasks, Resources resources, const ReportSink& sink,
              const Supervision& supervision) {
  const Cache cache(supervision.cacheDirectory, tasks);
  TaskServer server(tasks, cache);
  Pool pool([&](const std::string& request) { return server.serve(Request::decode(request)); },
            resources, supervision.interruption);
  RunCounts counts{tasks.size()};
  std::deque<Progress> progress;
  const size_t helpers =
      std::max<size_t>(resources.workers / std::max<size_t>(tasks.size(), 1), 1) - 1;
  for (size_t index = 0; index < tasks.size(); ++index)
    progress.emplace_back(tasks[index], index, pool, cache, counts).start(helpers);
  size_t next = 0;
  do {
    for (; next < tasks.size() && progress[next].done(); ++next)
      if (!sink(next, progress[next].takeReport()))
        return false;
    if (supervision.onProgress)
      supervision.onProgress(counts);
  } while (pool.step());
  for (size_t index = next; index < tasks.size(); ++index)
    if (TaskReport report = progress[index].takeReport(); report.error || !report.results.empty())
      sink(index, std::move(report));
  return next == tasks.size();
}

} // namespace assay
