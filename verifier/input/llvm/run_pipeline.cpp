#include "verifier/input/llvm/run_pipeline.h"

#include "verifier/input/errors.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Analysis/AliasAnalysis.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Module.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Passes/StandardInstrumentations.h>
#include <llvm/Plugins/PassPlugin.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/Target/TargetMachine.h>

namespace assay {
namespace {

/// Passes that use the target machine without asking whether there is one.
constexpr std::array passesForOneMachine{
    "atomic-expand",     "codegenprepare",     "complex-deinterleaving",
    "dwarf-eh-prepare",  "expand-ir-insts",    "expand-memcmp",
    "indirectbr-expand", "interleaved-access", "interleaved-load-combine",
    "safe-stack",        "select-optimize",    "stack-protector",
    "typepromotion"};

/// Without this, a forgotten triple would be reported as a crash of the pass.
void requireNoMachine(const std::string& pipeline, const llvm::Module& module) {
  llvm::SmallVector<llvm::StringRef> words;
  llvm::SplitString(pipeline, words, ",()<>");
  for (llvm::StringRef word : words)
    if (llvm::is_contained(passesForOneMachine, word))
      throw InputError(fmt::format("{}: `{}` needs a target; give one with --mtriple",
                                   module.getModuleIdentifier(), word.str()));
}

std::unique_ptr<llvm::TargetMachine> machineFor(const llvm::Module& module,
                                                const std::string& features) {
  const llvm::Triple& triple = module.getTargetTriple();
  if (triple.getArchName().empty() || triple.getArchName() == "unknown")
    return nullptr;
  llvm::InitializeAllTargetInfos();
  llvm::InitializeAllTargets();
  llvm::InitializeAllTargetMCs();
  std::string error;
  const llvm::Target* target = llvm::TargetRegistry::lookupTarget(triple, error);
  if (!target)
    throw InputError(fmt::format("LLVM has no target for the triple `{}`", triple.str()));
  return std::unique_ptr<llvm::TargetMachine>(
      target->createTargetMachine(triple, "", features, llvm::TargetOptions(), std::nullopt,
                                  std::nullopt, llvm::CodeGenOptLevel::None));
}

const llvm::Function* functionOf(const llvm::Any& unit) {
  if (const auto* loop = llvm::any_cast<const llvm::Loop*>(&unit))
    return (*loop)->getHeader()->getParent();
  const auto* function = llvm::any_cast<const llvm::Function*>(&unit);
  return function ? *function : nullptr;
}

void registerWatcher(llvm::PassInstrumentationCallbacks& callbacks, PassWatcher watch) {
  const auto report = [&callbacks, watch](llvm::StringRef type, const llvm::Function* function) {
    const llvm::StringRef name = callbacks.getPassNameForClassName(type);
    watch(name.empty() ? type : name, function);
  };
  callbacks.registerAfterPassCallback(
      [=](llvm::StringRef type, const llvm::Any& unit, const llvm::PreservedAnalyses&) {
        report(type, functionOf(unit));
      });
  callbacks.registerAfterPassInvalidatedCallback(
      [=](llvm::StringRef type, const llvm::PreservedAnalyses&) { report(type, nullptr); });
}

std::string levelHint(llvm::StringRef pipeline) {
  pipeline.consume_front("-");
  return pipeline.size() == 2 && pipeline.starts_with("O")
             ? fmt::format("; did you mean `default<{}>`?", pipeline.str())
             : "";
}

void loadPlugin(const std::string& path, llvm::PassBuilder& builder) {
  llvm::Expected<llvm::PassPlugin> plugin = llvm::PassPlugin::Load(path);
  if (!plugin)
    throw InputError("--load-pass-plugin: " + llvm::toString(plugin.takeError()));
  plugin->registerPassBuilderCallbacks(builder);
}

} // namespace

void runPipeline(const Transformation& transformation, const std::string& features,
                 llvm::Module& module, PassWatcher watch) {
  const std::string& pipeline = transformation.pipeline;
  std::unique_ptr<llvm::TargetMachine> machine = machineFor(module, features);
  if (!machine)
    requireNoMachine(pipeline, module);

  llvm::PassInstrumentationCallbacks callbacks;
  llvm::OptNoneInstrumentation honourOptNone(/*DebugLogging=*/false);
  honourOptNone.registerCallbacks(callbacks);
  llvm::PassBuilder builder(machine.get(), llvm::PipelineTuningOptions(), std::nullopt, &callbacks);
  for (const std::string& plugin : transformation.plugins)
    loadPlugin(plugin, builder);
  if (watch)
    registerWatcher(callbacks, watch);

  llvm::LoopAnalysisManager loops;
  llvm::FunctionAnalysisManager functions;
  llvm::CGSCCAnalysisManager components;
  llvm::ModuleAnalysisManager modules;
  if (const std::string& names = transformation.aliasAnalyses; !names.empty()) {
    llvm::AAManager aliases;
    if (llvm::Error error = builder.parseAAPipeline(aliases, names == "none" ? "" : names))
      throw InputError("--aa-pipeline: " + llvm::toString(std::move(error)));
    functions.registerPass([&] { return std::move(aliases); });
  }
  builder.registerModuleAnalyses(modules);
  builder.registerCGSCCAnalyses(components);
  builder.registerFunctionAnalyses(functions);
  builder.registerLoopAnalyses(loops);
  builder.crossRegisterProxies(loops, functions, components, modules);

  llvm::ModulePassManager passes;
  if (llvm::Error error = builder.parsePassPipeline(passes, pipeline))
    throw InputError("--passes: " + llvm::toString(std::move(error)) + levelHint(pipeline));
  passes.run(module, modules);
}

} // namespace assay
