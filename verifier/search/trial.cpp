#include "verifier/search/trial.h"

#include "verifier/input/errors.h"
#include "verifier/run/run_tasks.h"

namespace assay {

const Result* firstFaultIn(std::span<const Result> results) {
  for (const Result& result : results)
    if (isFault(result.outcome.verdict))
      return &result;
  return nullptr;
}

std::string kindOf(const Result& result) {
  if (result.outcome.verdict != Verdict::Broken)
    return result.culprit ? "refuted " + result.culprit->pass : "refuted";
  // The reason names the code under test in quotes, and its details name values.
  const std::string& reason = result.outcome.reason;
  return reason.substr(0, reason.find(':', reason.find("` ")));
}

Trial::Trial(CheckOptions options, Resources resources, double seconds)
    : options_(std::move(options)), resources_(resources), seconds_(seconds) {}

Task Trial::taskFor(const std::string& path, const std::string& text) const {
  Task task;
  task.source = {path, [&text] { return text; }, languageOf(path, text)};
  task.options = options_;
  return task;
}

std::vector<Result> Trial::checkInput(const std::string& path, const std::string& text) const {
  const Task task = taskFor(path, text);
  TaskReport found;
  runTasks({&task, 1}, resources_, [&](size_t, TaskReport report) {
    found = std::move(report);
    return true;
  });
  if (found.error)
    throw InputError(*found.error);
  return found.results;
}

void Trial::check(const std::string& path, std::span<const std::string> texts,
                  const Sink& sink) const {
  if (texts.empty() || isOver())
    return;
  std::vector<Task> tasks;
  for (const std::string& text : texts)
    tasks.emplace_back(taskFor(path, text)).found = true;
  runTasks(tasks, resources_, [&](size_t index, const TaskReport& report) {
    return sink(index, report.results) && !isOver();
  });
}

double Trial::elapsed() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

} // namespace assay
