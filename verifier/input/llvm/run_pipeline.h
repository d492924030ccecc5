#pragma once

#include "verifier/input/transformation.h"

#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/ADT/StringRef.h>

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace assay {

/// Is told of each pass that has run, with the function if it is known to have run on just one.
using PassWatcher = llvm::function_ref<void(llvm::StringRef pass, const llvm::Function* function)>;

/// Does what `opt -passes=PIPELINE -mattr=FEATURES` does, for the module's own triple. Throws
/// InputError if the pipeline, a plugin or the triple makes no sense.
void runPipeline(const Transformation& transformation, const std::string& features,
                 llvm::Module& module, PassWatcher watch = {});

} // namespace assay
