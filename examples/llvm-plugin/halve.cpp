// A pass plugin with two passes that turn a signed division by two into a shift. `halve-carelessly`
// forgets that a shift rounds down, where a division rounds towards zero; `halve` is the repair.

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/PatternMatch.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Plugins/PassPlugin.h>

namespace {

struct Halve : llvm::PassInfoMixin<Halve> {
  llvm::PreservedAnalyses run(llvm::Function& function, llvm::FunctionAnalysisManager&) const {
    using namespace llvm::PatternMatch;
    for (llvm::Instruction& division : llvm::make_early_inc_range(llvm::instructions(function))) {
      llvm::Value* dividend = nullptr;
      if (!match(&division, m_SDiv(m_Value(dividend), m_SpecificInt(2))) ||
          division.getType()->getScalarSizeInBits() <= 2 || (needsExact && !division.isExact()))
        continue;
      llvm::Value* shift = llvm::IRBuilder(&division).CreateAShr(dividend, 1);
      shift->takeName(&division);
      division.replaceAllUsesWith(shift);
      division.eraseFromParent();
    }
    return llvm::PreservedAnalyses::none();
  }

  bool needsExact = true;
};

struct HalveCarelessly : Halve {
  HalveCarelessly() { needsExact = false; }
  static llvm::StringRef name() { return "halve-carelessly"; }
};

bool addPass(llvm::StringRef name, llvm::FunctionPassManager& passes,
             llvm::ArrayRef<llvm::PassBuilder::PipelineElement>) {
  if (name == "halve")
    passes.addPass(Halve());
  else if (name == HalveCarelessly::name())
    passes.addPass(HalveCarelessly());
  else
    return false;
  return true;
}

} // namespace

extern "C" llvm::PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "halve", "1",
          [](llvm::PassBuilder& builder) { builder.registerPipelineParsingCallback(addPass); }};
}
