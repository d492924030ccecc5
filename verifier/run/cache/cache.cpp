#include "verifier/run/cache/cache.h"

#include "verifier/input/errors.h"
#include "verifier/input/mlir_module.h"
#include "verifier/report/json.h"
#include "verifier/run/cache/digest.h"

#include <fmt/format.h>
#include <llvm/Support/CachePruning.h>
#include <llvm/Support/Caching.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/raw_ostream.h>

#include <algorithm>

namespace assay {
namespace {

/// Hands over the entry if there is one, or else gives the means to write it. Temporary files are
/// named like entries, so that pruning takes those that a killed run left.
llvm::AddStreamFn lookUp(const std::string& directory, const std::string& key,
                         std::string& contents) {
  const auto keep = [&contents](size_t, const llvm::Twine&,
                                std::unique_ptr<llvm::MemoryBuffer> entry) {
    contents = entry->getBuffer();
  };
  auto cache =
      llvm::expectedToOptional(llvm::localCache("assay", "llvmcache-new", directory, keep));
  return cache ? llvm::expectedToOptional((*cache)(0, key, "")).value_or(nullptr) : nullptr;
}

bool usesMlir(const Task& task) {
  return isMlir(task.source) || (task.target && isMlir(*task.target));
}

/// Only the name of a rule file has an extension.
bool isBuiltIn(const Transformation& transformation) {
  return transformation.command.empty() && transformation.plugins.empty() &&
         !(transformation.rule && llvm::StringRef(transformation.rule->name).contains('.'));
}

} // namespace

Cache::Cache(std::string directory, std::span<const Task> tasks)
    : directory_(std::move(directory)) {
  if (std::ranges::none_of(tasks, [&](const Task& task) { return serves(task); }))
    return;
  code_ = digestOfCode(/*withMlir=*/false);
  if (std::ranges::any_of(tasks, usesMlir))
    codeWithMlir_ = digestOfCode(/*withMlir=*/true);
  llvm::pruneCache(directory_, {});
}

bool Cache::serves(const Task& task) const {
  // A plugin that gives MLIR its meaning is code that no key covers.
  const MlirExtensions& mlir = task.options.machine.mlir;
  if (!mlir.dialectPlugins.empty() || (!mlir.lowering.empty() && !mlir.passPlugins.empty()))
    return false;
  return !directory_.empty() && task.options.usesCache && task.source.read && !task.rewriteTo;
}

std::string Cache::keyOf(const Task& task, std::string_view kind, const std::string& source,
                         const std::string& target) const {
  const std::string options = fmt::format("{} {} {}", commandLineOf(task.options.arguments),
                                          task.options.repairShare, task.found);
  return digestOf({usesMlir(task) ? codeWithMlir_ : code_, kind, options, task.source.path,
                   task.target ? task.target->path : "", source, target});
}

std::optional<std::string> Cache::keyOf(const Task& task) const try {
  if (!serves(task) || (task.options.transformation && !isBuiltIn(*task.options.transformation)))
    return std::nullopt;
  return keyOf(task, "task", task.source.read(), task.target ? task.target->read() : "");
} catch (const InputError&) {
  return std::nullopt; // The task will say so.
}

std::optional<std::string> Cache::keyOf(const Task& task, const Program& source,
                                        const Program& target) const {
  if (!serves(task))
    return std::nullopt;
  return keyOf(task, "programs", source.print(Format::Text), target.print(Format::Text));
}

std::optional<std::vector<Result>> Cache::find(const std::string& key) const {
  std::string contents;
  if (lookUp(directory_, key, contents))
    return std::nullopt;
  const auto [checksum, report] = llvm::StringRef(contents).split('\n');
  if (checksum != digestOf({key, report})) {
    std::ignore = llvm::sys::fs::remove(directory_ + "/llvmcache-" + key);
    return std::nullopt;
  }
  std::vector<Result> results = readJsonLines(report);
  for (Result& result : results)
    result.cached = true;
  return results;
}

void Cache::store(const std::string& key, std::span<const Result> results) const {
  std::string contents;
  const llvm::AddStreamFn add = lookUp(directory_, key, contents);
  const auto stream = add ? llvm::expectedToOptional(add(0, "")) : std::nullopt;
  if (!stream)
    return;
  const std::string report = jsonLines(results);
  auto& out = static_cast<llvm::raw_fd_ostream&>(*(*stream)->OS);
  out << digestOf({key, report}) << '\n' << report;
  // On a full disk the checksum makes this a miss; an error left on the stream would be fatal.
  out.flush();
  out.clear_error();
  llvm::consumeError((*stream)->commit());
}

} // namespace assay
