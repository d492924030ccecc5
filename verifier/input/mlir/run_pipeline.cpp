#include "verifier/input/mlir/run_pipeline.h"

#include "verifier/input/errors.h"
#include "verifier/input/mlir/read_modules.h"

#include <mlir/InitAllPasses.h>
#include <mlir/Pass/PassManager.h>
#include <mlir/Pass/PassRegistry.h>

namespace assay {

void runMlirPipeline(const std::string& pipeline, mlir::ModuleOp module) {
  if (mlir::PassInfo::lookup("canonicalize") == nullptr)
    mlir::registerAllPasses();
  llvm::StringRef passes = llvm::StringRef(pipeline).trim();
  if (passes.ends_with(")") && passes.consume_front("builtin.module("))
    passes = passes.drop_back();

  mlir::PassManager manager(module->getName(), mlir::PassManager::Nesting::Implicit);
  std::string complaint;
  llvm::raw_string_ostream out(complaint);
  if (mlir::failed(mlir::parsePassPipeline(passes, manager, out))) {
    const llvm::StringRef line = llvm::StringRef(complaint).split('\n').first;
    throw InputError("--passes: " +
                     (line.contains("error: ") ? line.split("error: ").second : line).str());
  }
  if (const auto error = firstError(*module.getContext(), [&] { return manager.run(module); }))
    throw InvalidOutput("failed or left invalid IR: " + *error);
}

} // namespace assay
