#pragma once

#include <string>

namespace llvm {
class Module;
} // namespace llvm

namespace assay {

/// Does what `opt -passes=PIPELINE -mattr=FEATURES` does, for the module's own triple. Throws
/// InputError if the pipeline or the triple makes no sense.
void runPipeline(const std::string& pipeline, const std::string& features, llvm::Module& module);

} // namespace assay
