#include "verifier/input/llvm/run_pipeline.h"

#include "verifier/input/errors.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/Module.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Passes/StandardInstrumentations.h>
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

} // namespace

void runPipeline(const std::string& pipeline, const std::string& features, llvm::Module& module) {
  std::unique_ptr<llvm::TargetMachine> machine = machineFor(module, features);
  if (!machine)
    requireNoMachine(pipeline, module);

  llvm::PassInstrumentationCallbacks callbacks;
  llvm::OptNoneInstrumentation honourOptNone(/*DebugLogging=*/false);
  honourOptNone.registerCallbacks(callbacks);
  llvm::PassBuilder builder(machine.get(), llvm::PipelineTuningOptions(), std::nullopt, &callbacks);

  llvm::LoopAnalysisManager loops;
  llvm::FunctionAnalysisManager functions;
  llvm::CGSCCAnalysisManager components;
  llvm::ModuleAnalysisManager modules;
  builder.registerModuleAnalyses(modules);
  builder.registerCGSCCAnalyses(components);
  builder.registerFunctionAnalyses(functions);
  builder.registerLoopAnalyses(loops);
  builder.crossRegisterProxies(loops, functions, components, modules);

  llvm::ModulePassManager passes;
  if (llvm::Error error = builder.parsePassPipeline(passes, pipeline))
    throw InputError("--passes: " + llvm::toString(std::move(error)));
  passes.run(module, modules);
}

} // namespace assay
