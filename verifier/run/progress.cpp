// The program itself never touches IR, so no input, pass or solver can bring it down. It leads each
// task through jobs that workers do: survey the two sides, decide each pair that differs, and
// perhaps print the rewritten source. When a module cannot be transformed, it is cut into parts and
// each is tried again, down to single functions.

#include "verifier/run/progress.h"

#include "verifier/input/definition_lines.h"
#include "verifier/input/errors.h"
#include "verifier/report/escape.h"
#include "verifier/report/json.h"
#include "verifier/run/comparison.h"
#include "verifier/run/decision.h"
#include "verifier/run/reproduce/reproducer.h"
#include "verifier/run/rules/prove_pattern.h"
#include "verifier/run/snapshot.h"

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

/// For what can do without it. A file may be removed at any time, and the workers report that.
std::string textIfAny(const Source& source) try {
  return source.read ? source.read() : "";
} catch (const InputError&) {
  return "";
}

} // namespace

Progress::Progress(const Task& task, size_t index, Pool& pool, const Cache& cache,
                   RunCounts& counts)
    : task_(task), index_(index), cache_(cache), counts_(counts),
      jobs_(pool, task.source.path + (task.target ? " or " + task.target->path : ""),
            [this] { finish(); }) {}

void Progress::start(size_t helpers) {
  if (findInCache()) {
    ++counts_.finished;
  } else if (task_.theorem) {
    parts_[0].emplace_back().name = task_.theorem->name;
    decide({index_}, 0);
  } else if (!task_.patterns.empty()) {
    for (size_t index = 0; index < task_.patterns.size(); ++index)
      parts_[0].push_back(blankResult(task_, index));
    for (size_t index = 0; index < task_.patterns.size(); ++index)
      decide({index_}, index);
  } else {
    survey({index_});
    if (helpers > 0)
      prepare(helpers);
  }
}

TaskReport Progress::takeReport() {
  report_.complete = done();
  report_.error = jobs_.error();
  if (!done() && !report_.error) {
    gather();
    std::erase_if(report_.results, isPending);
  }
  return std::move(report_);
}

bool Progress::findInCache() try {
  if (!cache_.keepsWhole(task_))
    return false;
  firstVersion_ = snapshotOf(task_).version;
  std::optional<std::vector<Result>> found = cache_.find(cache_.keyOf(task_, firstVersion_));
  if (found)
    report_.results = std::move(*found);
  return found.has_value();
} catch (const InputError&) {
  return false; // The survey will say so.
}

void Progress::decide(Part part, size_t index) {
  Decision(task_, jobs_, part, index, parts_[part.first][index]).start(counts_.checks);
}

/// Each worker needs its own copy of both sides. For a large file they make them all at once.
void Progress::prepare(size_t helpers) {
  const auto ignore = [](const auto&) {};
  for (size_t count = std::min(helpers, textIfAny(task_.source).size() / bytesPerHelper);
       count-- > 0;)
    jobs_.ask({Step::Prepare, {index_}, {}}, ignore, ignore);
}

void Progress::list(size_t copies, const std::function<void()>& then) {
  jobs_.insist(
      {Step::List, {index_}, {copies}},
      [this, then](std::string_view names) {
        functions_ = llvm::cantFail(llvm::json::parse<std::vector<std::string>>(names));
        llvm::transform(*functions_, functions_->begin(), decodeName);
        then();
      },
      [this](const Message& failure) { failToRead(task_.source, failure); });
}

void Progress::survey(Part part) {
  jobs_.insist(
      {Step::Survey, part, {}},
      [this, part](std::string_view results) {
        for (auto [index, result] : llvm::enumerate(parts_[part.first] = readJsonLines(results)))
          if (isPending(result))
            decide(part, index);
      },
      [this, part](const Message& failure) {
        if (part != Part{index_})
          return narrowDown(part, failure);
        // This also tells whether the fault is in reading the source, or in its size: a pass needs
        // a copy of the module, and is not to blame if it lacks as much again to work in.
        list(failure.kind == Message::Kind::Broken ? 2 : 0, [this, failure] {
          if (!task_.options.transformation)
            return failToRead(task_.target.value_or(task_.source), failure);
          moduleFailure_ = failure;
          narrowDown({index_, 0, functions_->size()}, failure);
        });
      });
}

void Progress::narrowDown(Part part, const Message& failure) {
  if (part.count == 1) {
    // An accident here explains no fault of the whole.
    if (moduleFailure_ &&
        (failure.kind == Message::Kind::Broken || failure.kind == moduleFailure_->kind))
      moduleFailure_.reset();
    const std::string& name = (*functions_)[part.first];
    const std::vector<std::string>& only = task_.options.onlyFunctions;
    if (only.empty() || llvm::is_contained(only, name))
      parts_[part.first] = {resultOf(name, failure)};
    return;
  }
  const size_t size = llvm::divideCeil(part.count, partsPerRound);
  for (size_t offset = 0; offset < part.count; offset += size)
    survey({index_, part.first + offset, std::min(size, part.count - offset)});
}

void Progress::failToRead(const Source& source, const Message& failure) {
  // An accident is not the file's fault, and a gate must not skip a test for it.
  if (failure.kind == Message::Kind::Accident && !task_.rewriteTo)
    parts_[0] = {resultOf("", failure)};
  else
    jobs_.fail(fmt::format("cannot read {}: the reader {}", source.path, failure.text));
}

Result Progress::resultOf(const std::string& name, const Message& failure) const {
  Result result;
  result.file = task_.source.path;
  result.name = name;
  if (failure.kind != Message::Kind::Broken) {
    result.outcome.reason = "the check " + failure.text;
    return result;
  }
  result.outcome.verdict = Verdict::Broken;
  result.outcome.reason = task_.options.transformation->description() + " " + failure.text;
  if (task_.options.reproduces) {
    Task copy = task_;
    copy.source.read = [this] { return textIfAny(task_.source); };
    result.attachments = reproducerOf(copy, result);
  }
  return result;
}

void Progress::gather() {
  for (auto& [first, results] : std::exchange(parts_, {}))
    if (report_.results.empty())
      report_.results = std::move(results);
    else
      llvm::move(results, std::back_inserter(report_.results));
  if (task_.showsInstances)
    return;
  const llvm::StringMap<unsigned> lines = definitionLines(textIfAny(task_.source));
  for (Result& result : report_.results)
    result.line = lines.lookup(result.name);
}

/// Then the target that was checked is the one to print, and no function need be listed.
bool Progress::isWhollyProved() const {
  const CheckOptions& options = task_.options;
  return options.onlyFunctions.empty() && options.sourceFunction.empty() &&
         llvm::all_of(parts_.at(0), [](const Result& result) {
           return result.outcome.verdict == Verdict::Proved;
         });
}

void Progress::finish() {
  if (isFinished_)
    return;
  if (task_.rewriteTo && !jobs_.error() && !functions_ && !isWhollyProved())
    return list(0, [] {});
  isFinished_ = true;
  ++counts_.finished;
  if (jobs_.error())
    return parts_.clear();
  gather();
  if (moduleFailure_) {
    moduleFailure_->text += " on the module, but on no function alone";
    report_.results.push_back(resultOf("", *moduleFailure_));
  }
  // The file may have been saved since the start, so the workers say what they read.
  if (!firstVersion_.empty() && !jobs_.anyFailed())
    cache_.store(cache_.keyOf(task_, task_.patterns.empty() ? jobs_.version() : firstVersion_),
                 report_.results);
  if (task_.rewriteTo)
    rewrite();
  functions_.reset();
}

void Progress::rewrite() {
  llvm::StringSet<> proved;
  for (const Result& result : report_.results)
    if (result.changed && result.outcome.verdict == Verdict::Proved)
      proved.insert(result.name);
  std::vector<size_t> spared;
  if (functions_)
    for (auto [index, function] : llvm::enumerate(*functions_))
      if (!proved.contains(function))
        spared.push_back(index);
  jobs_.insist(
      {Step::Rewrite, {index_}, spared},
      [this](std::string_view program) { report_.rewritten = program; },
      [this](const Message& failure) {
        jobs_.fail(fmt::format("cannot rewrite {}: {} {}", task_.source.path,
                               failure.kind == Message::Kind::Broken
                                   ? task_.options.transformation->description()
                                   : "the worker",
                               failure.text));
      });
}

} // namespace assay
