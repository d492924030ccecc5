#include "verifier/run/cache/cache.h"

#include "verifier/report/json.h"
#include "verifier/run/cache/digest.h"
#include "verifier/run/replace_file.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/CachePruning.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>

#include <algorithm>

namespace assay {
namespace {

bool usesMlir(const Task& task) {
  return isMlir(task.source) || (task.target && isMlir(*task.target));
}

/// Some passes read a file that an option names, such as a library of transforms.
bool namesFile(llvm::StringRef pipeline) {
  for (llvm::StringRef rest = pipeline; !(rest = rest.split('=').second).empty();) {
    // A value may be a list, and may be in quotes or braces.
    const llvm::StringRef value = rest.take_until([](char c) { return c == '}' || c == '>'; });
    llvm::SmallVector<llvm::StringRef> words;
    llvm::SplitString(value, words, "{\"',; \t\n");
    llvm::SplitString(value, words, "{\"',;");
    if (llvm::any_of(words, [](llvm::StringRef word) { return llvm::sys::fs::exists(word); }))
      return true;
  }
  return false;
}

bool isBuiltIn(const Transformation& transformation) {
  const std::optional<Rule>& rule = transformation.rule;
  return transformation.command.empty() && transformation.plugins.empty() &&
         (!rule || (rule->patterns.empty() && rule->parts.empty())) &&
         !namesFile(transformation.pipeline);
}

} // namespace

Cache::Cache(std::string directory, std::span<const Task> tasks)
    : directory_(std::move(directory)) {
  if (std::ranges::none_of(tasks, [&](const Task& task) { return serves(task); }))
    return;
  code_ = digestOfCode(/*withMlir=*/false);
  if (std::ranges::any_of(tasks, usesMlir))
    codeWithMlir_ = digestOfCode(/*withMlir=*/true);
  if (!llvm::sys::fs::create_directories(directory_))
    llvm::pruneCache(directory_, {});
}

bool Cache::serves(const Task& task) const {
  // A plugin that gives MLIR its meaning is code that no key covers.
  const MlirExtensions& mlir = task.options.machine.mlir;
  if (!mlir.dialectPlugins.empty() || (!mlir.lowering.empty() && !mlir.passPlugins.empty()) ||
      namesFile(mlir.lowering))
    return false;
  return !directory_.empty() && task.options.usesCache && task.source.read && !task.rewriteTo;
}

bool Cache::keepsWhole(const Task& task) const {
  return serves(task) && (!task.options.transformation || isBuiltIn(*task.options.transformation));
}

std::string Cache::keyOf(const Task& task, const std::string& version) const {
  const std::string options = fmt::format("{} {} {}", commandLineOf(task.options.arguments),
                                          task.options.repairShare, task.found);
  return digestOf({usesMlir(task) ? codeWithMlir_ : code_, options, task.source.path,
                   task.target ? task.target->path : "", version});
}

std::optional<std::string> Cache::keyOf(const Task& task, const Program& source,
                                        const Program& target) const {
  if (!serves(task))
    return std::nullopt;
  return keyOf(task,
               "programs " + digestOf({source.print(Format::Text), target.print(Format::Text)}));
}

/// LLVM prunes the files with this prefix, and so those that a killed run left half written too.
std::string Cache::pathOf(const std::string& key) const { return directory_ + "/llvmcache-" + key; }

std::optional<std::vector<Result>> Cache::find(const std::string& key) const try {
  const std::string path = pathOf(key);
  if (!llvm::sys::fs::is_regular_file(path))
    return std::nullopt;
  const auto entry = llvm::MemoryBuffer::getFileAsStream(path);
  if (!entry)
    return std::nullopt;
  const auto [checksum, report] = (*entry)->getBuffer().split('\n');
  if (checksum != digestOf({key, report}))
    return std::nullopt;
  std::vector<Result> results = readJsonLines(report);
  for (Result& result : results)
    result.cached = true;
  return results;
} catch (const std::runtime_error&) {
  return std::nullopt; // The checksum fits, but these are no results.
}

void Cache::store(const std::string& key, std::span<const Result> results) const {
  const std::string report = jsonLines(results);
  std::ignore = replaceFile(pathOf(key), digestOf({key, report}) + "\n" + report);
}

} // namespace assay
