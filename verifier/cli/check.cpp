#include "verifier/cli/commands.h"
#include "verifier/cli/load_rule.h"
#include "verifier/cli/reporter.h"
#include "verifier/input/errors.h"

#include <fmt/format.h>
#include <llvm/Support/FileSystem.h>

#include <algorithm>

namespace assay {
namespace {

bool isDirectory(const std::string& path) { return llvm::sys::fs::is_directory(path); }

/// Makes the tasks that the operands stand for. One that cannot be read does not stop the others.
class Planner {
public:
  Planner(const CheckOptions& options, Reporter& reporter)
      : options_(options), reporter_(reporter) {}

  std::vector<Task> plan(const std::vector<std::string>& paths) {
    if (paths.size() == 2 && !options_.transformation && std::ranges::none_of(paths, isDirectory))
      add({paths[0], paths[1]}, /*found=*/false);
    else
      for (const std::string& path : paths)
        isDirectory(path) ? addDirectory(path) : add({path, std::nullopt}, /*found=*/false);
    return std::move(tasks_);
  }

private:
  void addDirectory(const std::string& directory) try {
    std::vector<std::string> paths = findIrFiles(directory);
    if (options_.transformation) {
      for (const std::string& path : paths)
        add({path, std::nullopt}, /*found=*/true);
      return;
    }
    for (const CaseFiles& files : joinCouples(paths)) {
      if (std::optional<std::string> half = otherHalf(files.source); half && !files.target)
        reporter_.error(fmt::format("{} has no {} beside it", files.source, *half));
      else
        add(files, /*found=*/true);
    }
  } catch (const InputError& error) {
    reporter_.error(error.what());
  }

  void add(const CaseFiles& files, bool found) try {
    tasks_.emplace_back(taskFor(sourcesAt(files), options_)).found = found;
  } catch (const InputError& error) {
    reporter_.error(error.what());
  }

  const CheckOptions& options_;
  Reporter& reporter_;
  std::vector<Task> tasks_;
};

} // namespace

bool holdsRules(const Source& source) {
  return isRulePath(source.path) || source.language == Language::Alive ||
         source.language == Language::Pdll;
}

Task taskFor(const CaseSources& files, const CheckOptions& options) {
  const std::string& path = files.source.path;
  if (files.target && options.transformation)
    throw InputError(path + ": --passes, --opt and --rule do not go with a target file");
  Task task;
  task.source = files.source;
  task.target = files.target;
  task.options = options;
  if (options.transformation || (options.widths.empty() && !holdsRules(files.source)))
    return task;
  if (files.target)
    throw InputError(path + ": a rule is one file, and does not go with a target file");
  task.patterns = loadRule(files.source, options).patterns;
  if (task.patterns.empty())
    throw InputError(path + " holds rules; prove them with `assay prove`");
  return task;
}

ExitStatus check(const Invocation& invocation) {
  if (invocation.operands.empty())
    throw InputError("`assay check` needs a file or a directory; see `assay check --help`");
  Reporter reporter(invocation);
  std::vector<Task> tasks = Planner(invocation.check, reporter).plan(invocation.operands);
  reporter.run(tasks, [&](size_t, const TaskReport& report) {
    if (report.error)
      reporter.error(*report.error);
    reporter.show(report.results);
    return true;
  });
  if (std::optional<std::string> error = missingChange(invocation, reporter.results());
      error && reporter.report().complete)
    reporter.error(*error);
  return reporter.finish();
}

} // namespace assay
