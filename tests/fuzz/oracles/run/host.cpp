#include "oracles/run/host.h"

#include <llvm/ADT/ScopeExit.h>
#include <llvm/ExecutionEngine/Orc/CompileUtils.h>
#include <llvm/ExecutionEngine/Orc/LLJIT.h>
#include <llvm/Support/CrashRecoveryContext.h>
#include <llvm/Support/DynamicLibrary.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/TargetParser/Host.h>

namespace assay::oracles {
namespace {

template <class Result> Result orThrow(llvm::Expected<Result> result) {
  if (!result)
    throw std::runtime_error(llvm::toString(result.takeError()));
  return std::move(*result);
}

void survive(const char* what, llvm::function_ref<void()> code) {
  if (!llvm::CrashRecoveryContext().RunSafely(code))
    throw std::runtime_error(std::string(what) + " crashed");
}

} // namespace

Host::Host() {
  llvm::InitializeNativeTarget();
  llvm::InitializeNativeTargetAsmPrinter();
  llvm::CrashRecoveryContext::Enable();
  llvm::orc::JITTargetMachineBuilder plain{llvm::Triple(llvm::sys::getProcessTriple())};
  plain.setCodeGenOptLevel(llvm::CodeGenOptLevel::None).setRelocationModel(llvm::Reloc::PIC_);
  plain.setCodeModel(llvm::CodeModel::Small);
  machine_ = orThrow(plain.createTargetMachine());
  // It has `memrefCopy`, and the roundings to bfloat.
  if (std::string error;
      llvm::sys::DynamicLibrary::LoadLibraryPermanently(ASSAY_MLIR_RUNTIME, &error))
    throw std::runtime_error(error);
  jit_ = orThrow(llvm::orc::LLJITBuilder().setJITTargetMachineBuilder(plain).create());
}

Host::~Host() = default;

std::string Host::run(Program& program) {
  const std::unique_ptr<llvm::Module> module = program.takeModule();
  module->setDataLayout(jit_->getDataLayout());
  std::unique_ptr<llvm::MemoryBuffer> object;
  survive("the back end",
          [&] { object = llvm::cantFail(llvm::orc::SimpleCompiler(*machine_)(*module)); });
  const llvm::orc::ResourceTrackerSP code = jit_->getMainJITDylib().createResourceTracker();
  const llvm::scope_exit unload([&] { llvm::cantFail(code->remove()); });
  llvm::cantFail(jit_->addObjectFile(code, std::move(object)));
  const auto function = orThrow(jit_->lookup("run")).toPtr<void(char*, char*)>();

  std::string inputs = program.inputs().str();
  std::string outputs(program.runs() * program.outputSize(), '\0');
  survive("a run that the encoder calls defined", [&] {
    for (std::size_t run = 0; run < program.runs(); ++run)
      function(&inputs[run * program.inputSize()], &outputs[run * program.outputSize()]);
  });
  return outputs;
}

} // namespace assay::oracles
