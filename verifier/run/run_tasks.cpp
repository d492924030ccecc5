// The program itself never touches IR, so no input, pass or solver can bring it down. It leads each
// task through jobs that workers do: survey the two sides, decide each pair that differs, and
// perhaps print the rewritten source. When the code under test fails on a
// module, the module is cut into parts and each is tried again, down to single functions.

#include "verifier/run/run_tasks.h"

#include "verifier/input/definition_lines.h"
#include "verifier/input/errors.h"
#include "verifier/report/escape.h"
#include "verifier/report/json.h"
#include "verifier/run/interruption.h"
#include "verifier/run/pool.h"
#include "verifier/run/reproduce/reproducer.h"
#include "verifier/run/rules/advise.h"
#include "verifier/run/rules/prove_pattern.h"
#include "verifier/run/second_opinion.h"
#include "verifier/run/task_server.h"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/Support/JSON.h>
#include <llvm/Support/MathExtras.h>

namespace assay {
namespace {

using Step = Request::Step;

/// Many parts, since a hang costs a timeout in every round; not one for each function, since every
/// part copies the module's declarations.
constexpr size_t partsPerRound = 64;
constexpr size_t bytesPerHelper = 50'000;

/// One task on its way through the steps.
class Progress {
public:
  Progress(const Task& task, size_t index, Pool& pool, const Cache& cache, RunCounts& counts)
      : task_(task), index_(index), pool_(pool), cache_(cache), counts_(counts),
        key_(cache.keyOf(task)) {}

  /// `helpers` is the number of other workers that have nothing to do yet.
  void start(size_t helpers) {
    if (auto results = key_ ? cache_.find(*key_) : std::nullopt) {
      report_.results = std::move(*results);
      ++counts_.finished;
      return;
    }
    if (task_.theorem) {
      Result& result = parts_[0].emplace_back();
      result.name = task_.theorem->name;
      return decide({index_}, 0);
    }
    if (!task_.patterns.empty()) {
      for (size_t index = 0; index < task_.patterns.size(); ++index)
        parts_[0].push_back(blankResult(task_, index));
      for (size_t index = 0; index < task_.patterns.size(); ++index)
        decide({index_}, index);
      return;
    }
    survey({index_});
    if (helpers > 0)
      prepare(helpers);
  }

  bool done() const { return unanswered_ == 0; }

  /// Before the task is done, this has the results that are known.
  TaskReport takeReport() {
    report_.complete = done();
    if (!done() && !report_.error) {
      gather();
      std::erase_if(report_.results, isPending);
    }
    return std::move(report_);
  }

private:
  using Handler = std::function<void(const std::string&)>;

  void ask(const Request& request, Handler onData, Handler onFailure) {
    ++unanswered_;
    auto onAnswer = [this, step = request.step, onData = std::move(onData),
                     onFailure = std::move(onFailure)](const Message& answer) {
      counts_.checks += step == Step::Decide;
      if (answer.isAccident)
        key_.reset();
      if (answer.kind == Message::Kind::BadInput)
        report_.error = answer.text;
      else
        (answer.kind == Message::Kind::Data ? onData : onFailure)(answer.text);
      if (--unanswered_ == 0 && step != Step::Rewrite)
        finish();
    };
    pool_.submit({index_, request.part.first}, {request.encode(), std::move(onAnswer)});
  }

  void failToRead(const Source& source, const std::string& cause) {
    report_.error = fmt::format("cannot read {}: the reader {}", source.path, cause);
  }

  void list(const std::function<void()>& then) {
    ask(
        {Step::List, {index_}, {}},
        [this, then](const std::string& names) {
          functions_ = llvm::cantFail(llvm::json::parse<std::vector<std::string>>(names));
          then();
        },
        [this](const std::string& cause) { failToRead(task_.source, cause); });
  }

  /// Each worker needs its own copy of both sides. For a large file they make them all at once.
  void prepare(size_t helpers) try {
    const Handler ignore = [](const std::string&) {};
    for (size_t count = std::min(helpers, task_.source.read().size() / bytesPerHelper);
         count-- > 0;)
      ask({Step::Prepare, {index_}, {}}, ignore, ignore);
  } catch (const InputError&) { // NOLINT(bugprone-empty-catch): the survey will say so.
  }

  void survey(Part part) {
    ask(
        {Step::Survey, part, {}},
        [this, part](const std::string& report) {
          for (auto [index, result] : llvm::enumerate(parts_[part.first] = readJsonLines(report)))
            if (isPending(result))
              decide(part, index);
        },
        [this, part](const std::string& cause) {
          if (part != Part{index_})
            return narrowDown(part, cause);
          // This also tells whether the fault is in reading the source.
          list([this, cause] { narrowDown({index_, 0, functions_.size()}, cause); });
        });
  }

  void narrowDown(Part part, const std::string& cause) {
    if (!task_.options.transformation)
      return failToRead(task_.target.value_or(task_.source), cause);
    const std::string failure = task_.options.transformation->description() + " " + cause;
    if (!moduleFailure_)
      moduleFailure_ = failure;
    if (part.count == 1) {
      blamed_ = true;
      const std::vector<std::string>& only = task_.options.onlyFunctions;
      if (only.empty() || llvm::is_contained(only, functions_[part.first]))
        parts_[part.first] = {broken(functions_[part.first], failure)};
      return;
    }
    size_t size = llvm::divideCeil(part.count, partsPerRound);
    for (size_t offset = 0; offset < part.count; offset += size)
      survey({index_, part.first + offset, std::min(size, part.count - offset)});
  }

  Result broken(const std::string& name, const std::string& failure) const {
    Result result;
    result.file = task_.source.path;
    result.name = name;
    result.outcome.verdict = Verdict::Broken;
    result.outcome.reason = failure;
    if (task_.options.reproduces)
      result.attachments = reproducerOf(task_, result);
    return result;
  }

  void decide(Part part, size_t index) {
    Result& result = parts_[part.first][index];
    ask(
        {Step::Decide, part, {index}},
        [this, part, index](const std::string& report) {
          Result first = std::move(readJsonLines(report).at(0));
          if (wantsSecondOpinion(task_.options, first.outcome))
            confirm(part, index, first);
          else
            accept(part, index, std::move(first));
        },
        [this, part, index, &result](const std::string& cause) {
          result.outcome.reason = "the check " + cause;
          dump(part, index);
        });
  }

  /// The result stays pending until then, so an interrupted run shows no unconfirmed proof.
  void confirm(Part part, size_t index, const Result& first) {
    const auto conclude = [this, part, index, first](const Result& second) {
      Result result = first;
      result.outcome = reconcile(first.outcome, second.outcome);
      result.seconds += second.seconds;
      result.cached = false;
      accept(part, index, std::move(result));
    };
    ask(
        {Step::Confirm, part, {index}},
        [conclude](const std::string& report) { conclude(readJsonLines(report).at(0)); },
        [conclude](const std::string& cause) {
          Result failure;
          failure.outcome.reason = "the check " + cause;
          conclude(failure);
        });
  }

  void accept(Part part, size_t index, Result decided) {
    const Result& result = parts_[part.first][index] = std::move(decided);
    dump(part, index);
    if (wantsAdvice(task_, result))
      advise(part, index);
    const auto& transformation = task_.options.transformation;
    if (result.outcome.verdict == Verdict::Refuted && transformation &&
        !transformation->pipeline.empty())
      blame(part, index);
  }

  void dump(Part part, size_t index) {
    if (!task_.options.dumpsSmt || !task_.patterns.empty())
      return;
    Result& result = parts_[part.first][index];
    ask(
        {Step::Dump, part, {index}},
        [&result](const std::string& script) {
          result.attachments.push_back({"query.smt2", script});
        },
        [&result](const std::string& cause) {
          result.advice.warnings.push_back("--dump-smt " + cause);
        });
  }

  /// A job of its own, so that the verdict stands whatever becomes of it.
  void advise(Part part, size_t index) {
    Result& result = parts_[part.first][index];
    ask(
        {Step::Advise, part, {index, static_cast<size_t>(result.outcome.verdict)}},
        [&result](const std::string& report) {
          Result addition = std::move(readJsonLines(report).at(0));
          result.outcome.reason += addition.outcome.reason;
          result.advice = std::move(addition.advice);
        },
        [&result](const std::string& cause) {
          result.advice.warnings.push_back("the search for advice " + cause);
        });
  }

  /// The refutation stands even if this fails.
  void blame(Part part, size_t index) {
    Result& result = parts_[part.first][index];
    ask(
        {Step::Blame, part, {index}},
        [&result](const std::string& report) {
          result.culprit = std::move(readJsonLines(report).at(0).culprit);
          result.outcome.reason += result.culprit
                                       ? fmt::format(" (from the pass `{}`)", result.culprit->pass)
                                       : " (no single pass was refuted)";
        },
        [&result](const std::string& cause) {
          result.outcome.reason += fmt::format(" (the search for the wrong pass {})", cause);
        });
  }

  void gather() {
    for (auto& [first, results] : parts_)
      if (report_.results.empty())
        report_.results = std::move(results);
      else
        llvm::move(results, std::back_inserter(report_.results));
    if (!task_.source.read || task_.showsInstances)
      return;
    llvm::StringMap<unsigned> lines; // By the names as they come from a worker.
    for (const auto& [name, line] : definitionLines(task_.source.read()))
      lines[validUtf8(name)] = line;
    for (Result& result : report_.results)
      result.line = lines.lookup(result.name);
  }

  /// Then the target that was checked is the one to print, and no function need be listed.
  bool isWhollyProved() const {
    const CheckOptions& options = task_.options;
    return !moduleFailure_ && options.onlyFunctions.empty() && options.sourceFunction.empty() &&
           llvm::all_of(parts_.at(0), [](const Result& result) {
             return result.outcome.verdict == Verdict::Proved;
           });
  }

  void finish() {
    if (task_.rewriteTo && !report_.error && functions_.empty() && !isWhollyProved())
      return list([] {});
    ++counts_.finished;
    if (!report_.error) {
      gather();
      if (moduleFailure_ && !blamed_)
        report_.results.push_back(
            broken("", *moduleFailure_ + " on the module, but on no function alone"));
      // A file may have been saved since the key was made.
      if (key_ && key_ == cache_.keyOf(task_))
        cache_.store(*key_, report_.results);
      if (task_.rewriteTo)
        rewrite();
    }
    parts_.clear();
    functions_ = std::vector<std::string>();
  }

  void rewrite() {
    llvm::StringSet<> proved;
    for (const Result& result : report_.results)
      if (result.changed && result.outcome.verdict == Verdict::Proved)
        proved.insert(result.name);
    std::vector<size_t> spared;
    for (auto [index, function] : llvm::enumerate(functions_))
      if (!proved.contains(function))
        spared.push_back(index);
    ask(
        {Step::Rewrite, {index_}, spared},
        [this](const std::string& program) { report_.rewritten = program; },
        [this](const std::string& cause) {
          report_.error = fmt::format("cannot rewrite {}: {} {}", task_.source.path,
                                      task_.options.transformation->description(), cause);
        });
  }

  const Task& task_;
  size_t index_;
  Pool& pool_;
  const Cache& cache_;
  RunCounts& counts_;
  std::optional<std::string> key_; ///< Under which to store the results, if they may be.
  size_t unanswered_ = 0;
  std::vector<std::string> functions_;          ///< The source's, once they have been listed.
  std::map<size_t, std::vector<Result>> parts_; ///< By each part's first function.
  std::optional<std::string> moduleFailure_;
  bool blamed_ = false; ///< Some function alone makes the code under test fail.
  TaskReport report_;
};

} // namespace

bool runTasks(std::span<const Task> tasks, Resources resources, const ReportSink& sink,
              const Supervision& supervision) {
  std::optional<Interruption> interruption;
  if (supervision.isInterruptible)
    interruption.emplace();
  const Cache cache(supervision.cacheDirectory, tasks);
  TaskServer server(tasks, cache);
  Pool pool([&](const std::string& request) { return server.serve(Request::decode(request)); },
            resources, interruption ? interruption->descriptor() : -1);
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
