#include "verifier/run/task_server.h"

#include "verifier/input/errors.h"
#include "verifier/report/escape.h"
#include "verifier/report/json.h"
#include "verifier/run/limits.h"
#include "verifier/run/rules/advise.h"
#include "verifier/run/rules/prove_pattern.h"
#include "verifier/run/second_opinion.h"
#include "verifier/run/silence.h"
#include "verifier/run/time_limit.h"

#include <fmt/format.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/JSON.h>

namespace assay {
namespace {

std::unique_ptr<Program> loadSource(const Task& task) {
  std::unique_ptr<Program> program = loadProgram(task.source, task.options.machine);
  if (task.found)
    return program;
  if (program->functions().empty())
    throw InputError(task.source.path + " defines no function");
  for (const std::string& name : task.options.onlyFunctions)
    findFunction(name, program->functions(), task.source.path);
  return program;
}

/// A command's output is parsed beside the source, and LLVM numbers its named types by how many it
/// has seen. So what was loaded for one output is not used for another.
bool runsCommand(const Task& task) {
  return task.options.transformation && !task.options.transformation->command.empty();
}

} // namespace

std::string TaskServer::serve(const Request& request) {
  const Task& task = tasks_[request.part.task];
  const TimeLimit limit(preparationLimit(task.options, 0), Running::OwnCode);
  if (task.theorem || !task.patterns.empty())
    return "\n" + answer(request);
  read(request.part.task);
  const TimeLimit limitForSize(preparationLimit(task.options, snapshot_->bytes), Running::OwnCode);
  if (request.step != Request::Step::Survey)
    catchUp(request);
  return snapshot_->version + "\n" + answer(request);
}

/// Loads what another worker surveyed. What LLVM or a pass has to say of it was said then.
void TaskServer::catchUp(const Request& request) {
  if (comparison_ && loaded_ == request.part)
    return;
  const Silence silence;
  if (request.step == Request::Step::List || request.step == Request::Step::Rewrite)
    source();
  else
    comparison(request.part);
}

std::string TaskServer::answer(const Request& request) {
  const Task& task = tasks_[request.part.task];
  switch (request.step) {
  case Request::Step::List: return list(request.indices.at(0));
  case Request::Step::Survey: return jsonLines(comparison(request.part).survey());
  case Request::Step::Prepare: return "";
  case Request::Step::Advise: {
    const size_t index = request.indices.at(0);
    const auto verdict = static_cast<Verdict>(request.indices.at(1));
    return jsonLines(std::array{
        task.patterns.empty()
            ? adviseOnPair(comparison(request.part).variations(index), verdict, task.options)
            : adviseOnPattern(*task.patterns.at(index), verdict, task.options)});
  }
  case Request::Step::Decide:
    if (!task.patterns.empty())
      return jsonLines(std::array{provePattern(task, request.indices.at(0))});
    return jsonLines(std::array{task.theorem ? decideTheorem(task)
                                             : decide(request.part, request.indices.at(0))});
  case Request::Step::Confirm:
    return jsonLines(std::array{confirm(request.part, request.indices.at(0))});
  case Request::Step::Blame:
    return jsonLines(std::array{blame(request.part, request.indices.at(0))});
  case Request::Step::Dump: return comparison(request.part).smtLib(request.indices.at(0));
  case Request::Step::Rewrite: return rewrite(request.part.task, request.indices);
  }
  throw std::logic_error("unknown request");
}

void TaskServer::read(size_t task) {
  if (snapshot_ && loaded_.task == task)
    return;
  unload();
  snapshot_.reset();
  snapshot_ = snapshotOf(tasks_[task]);
  loaded_.task = task;
}

void TaskServer::unload() {
  comparison_.reset();
  excerpt_.reset();
  source_.reset();
}

const Program& TaskServer::source() {
  if (!source_)
    source_ = loadSource(snapshot_->task);
  return *source_;
}

const Comparison& TaskServer::comparison(Part part) {
  if (!comparison_ || loaded_ != part) {
    if (comparison_ && runsCommand(snapshot_->task))
      unload();
    comparison_.reset();
    const Program& whole = source();
    excerpt_ =
        part.count < whole.functions().size() ? whole.excerpt(part.first, part.count) : nullptr;
    comparison_.emplace(snapshot_->task, excerpt_ ? *excerpt_ : whole);
    comparisonKey_.reset();
    loaded_ = part;
  }
  return *comparison_;
}

/// What is stored here outlasts a killed run, and a change to a pass that leaves this output alone.
Result TaskServer::decide(Part part, size_t index) {
  constexpr double worthAFile = 0.02;
  const Comparison& sides = comparison(part);
  const CheckOptions& options = tasks_[part.task].options;
  if (!comparisonKey_)
    comparisonKey_ = cache_.keyOf(tasks_[part.task], sides.source(), sides.target());
  if (!comparisonKey_)
    return sides.decide(index, options);
  const std::string key =
      fmt::format("{}-{}-{}-{}", *comparisonKey_, part.first, part.count, index);
  if (auto found = cache_.find(key))
    return std::move(found->at(0));
  Result result = sides.decide(index, options);
  if (result.seconds >= worthAFile)
    cache_.store(key, {&result, 1});
  return result;
}

Result TaskServer::confirm(Part part, size_t index) {
  Task plain = tasks_[part.task];
  plain.options = plainOptions(std::move(plain.options));
  if (!plain.patterns.empty())
    return provePattern(plain, index);
  return plain.theorem ? decideTheorem(plain) : comparison(part).decide(index, plain.options);
}

Result TaskServer::blame(Part part, size_t index) {
  Result result = comparison(part).blame(index);
  if (runsCommand(tasks_[part.task]))
    unload();
  return result;
}

std::string TaskServer::list(size_t copies) {
  std::vector<std::unique_ptr<Program>> kept(copies);
  for (std::unique_ptr<Program>& copy : kept)
    copy = source().excerpt(0, source().functions().size());
  llvm::json::Array names;
  for (const std::string& name : source().functions())
    names.push_back(encodeName(name));
  return llvm::formatv("{0}", llvm::json::Value(std::move(names)));
}

std::string TaskServer::rewrite(size_t index, std::span<const size_t> spared) {
  const Task& task = tasks_[index];
  if (spared.empty())
    return comparison({index}).target().print(*task.rewriteTo);
  std::unique_ptr<Program> rewritten;
  runUnderTest(snapshot_->task, source(),
               [&] { rewritten = source().transformed(*task.options.transformation, spared); });
  return rewritten->print(*task.rewriteTo);
}

} // namespace assay
