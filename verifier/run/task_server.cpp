#include "verifier/run/task_server.h"

#include "verifier/input/errors.h"
#include "verifier/report/escape.h"
#include "verifier/report/json.h"
#include "verifier/run/rules/advise.h"
#include "verifier/run/rules/prove_pattern.h"
#include "verifier/run/second_opinion.h"
#include "verifier/run/worker.h"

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

} // namespace

std::string TaskServer::serve(const Request& request) {
  const Task& task = tasks_[request.part.task];
  switch (request.step) {
  case Request::Step::List: return list(request.part.task);
  case Request::Step::Survey: return jsonLines(comparison(request.part).survey());
  case Request::Step::Prepare: comparison(request.part); return "";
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
    return jsonLines(std::array{comparison(request.part).blame(request.indices.at(0))});
  case Request::Step::Dump: return comparison(request.part).smtLib(request.indices.at(0));
  case Request::Step::Rewrite: return rewrite(request.part.task, request.indices);
  }
  throw std::logic_error("unknown request");
}

const Program& TaskServer::source(size_t task) {
  if (!source_ || loaded_.task != task) {
    comparison_.reset();
    excerpt_.reset();
    source_.reset();
    source_ = loadSource(tasks_[task]);
    loaded_.task = task;
  }
  return *source_;
}

const Comparison& TaskServer::comparison(Part part) {
  const Program& whole = source(part.task);
  if (!comparison_ || loaded_ != part) {
    comparison_.reset();
    excerpt_ =
        part.count < whole.functions().size() ? whole.excerpt(part.first, part.count) : nullptr;
    comparison_.emplace(tasks_[part.task], excerpt_ ? *excerpt_ : whole);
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

std::string TaskServer::list(size_t task) {
  llvm::json::Array names;
  for (const std::string& name : source(task).functions())
    names.push_back(validUtf8(name));
  return llvm::formatv("{0}", llvm::json::Value(std::move(names)));
}

std::string TaskServer::rewrite(size_t index, std::span<const size_t> spared) {
  const Task& task = tasks_[index];
  if (spared.empty())
    return comparison({index}).target().print(*task.rewriteTo);
  return source(index).transformed(*task.options.transformation, spared)->print(*task.rewriteTo);
}

} // namespace assay
