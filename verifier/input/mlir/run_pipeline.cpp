#include "verifier/input/mlir/run_pipeline.h"

#include "verifier/input/errors.h"
#include "verifier/input/mlir/read_modules.h"

#include <llvm/ADT/StringSet.h>
#include <mlir/InitAllPasses.h>
#include <mlir/Pass/PassManager.h>
#include <mlir/Pass/PassRegistry.h>
#include <mlir/Tools/Plugins/PassPlugin.h>

namespace assay {
namespace {

/// The entries of a list, without looking into brackets.
llvm::SmallVector<llvm::StringRef> entriesOf(llvm::StringRef list) {
  llvm::SmallVector<llvm::StringRef> entries;
  int depth = 0;
  std::size_t start = 0;
  for (auto [place, character] : llvm::enumerate(list)) {
    depth += llvm::StringRef("({").contains(character) - llvm::StringRef(")}").contains(character);
    if (character == ',' && depth == 0)
      entries.push_back(list.slice(std::exchange(start, place + 1), place).trim());
  }
  entries.push_back(list.substr(start).trim());
  return entries;
}

/// MLIR's parser of pipelines never nests a pass by itself, but adding one by name does.
void addEntry(const std::string& option, llvm::StringRef entry, mlir::PassManager& manager) {
  std::string complaint;
  llvm::raw_string_ostream out(complaint);
  const auto [name, options] = entry.split('{');
  const mlir::PassInfo* pass = mlir::PassInfo::lookup(name.trim());
  const auto complain = [&](const llvm::Twine& message) {
    out << message;
    return mlir::failure();
  };
  if (mlir::succeeded(pass != nullptr && (name == entry || options.ends_with("}"))
                          ? pass->addToPipeline(manager, options.drop_back(name != entry), complain)
                          : mlir::parsePassPipeline(entry, manager, out)))
    return;
  const llvm::StringRef line = llvm::StringRef(complaint).split('\n').first;
  const llvm::StringRef reason = line.contains("error: ") ? line.split("error: ").second : line;
  throw InputError(option + ": " +
                   (reason.empty() ? "bad options in `" + entry.str() + "`" : reason.str()));
}

/// MLIR keeps one list of passes for the process, and nothing may enter it twice.
void registerPasses(llvm::ArrayRef<std::string> plugins) {
  static llvm::StringSet<> registered;
  if (mlir::PassInfo::lookup("canonicalize") == nullptr)
    mlir::registerAllPasses();
  for (const std::string& path : plugins) {
    llvm::Expected<mlir::PassPlugin> plugin = mlir::PassPlugin::load(path);
    if (!plugin)
      throw InputError("--load-pass-plugin: " + llvm::toString(plugin.takeError()));
    if (registered.insert(path).second)
      plugin->registerPassRegistryCallbacks();
  }
}

} // namespace

void runMlirPipeline(const std::string& option, const std::string& pipeline,
                     llvm::ArrayRef<std::string> plugins, mlir::ModuleOp module) {
  registerPasses(plugins);
  llvm::StringRef passes = llvm::StringRef(pipeline).trim();
  if (entriesOf(passes).size() == 1 && passes.ends_with(")") &&
      passes.consume_front("builtin.module("))
    passes = passes.drop_back();

  mlir::PassManager manager(module->getName(), mlir::PassManager::Nesting::Implicit);
  for (llvm::StringRef entry : entriesOf(passes))
    addEntry(option, entry, manager);
  const auto error = firstError(*module.getContext(), [&] { return manager.run(module); });
  if (error && llvm::StringRef(*error).contains("to schedule"))
    throw InputError(option + ": " + *error + "; put the pass in `func.func(...)`");
  if (error)
    throw InvalidOutput("failed or left invalid IR: " + *error);
}

} // namespace assay
