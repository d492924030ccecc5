#pragma once

#include "verifier/input/source.h"
#include "verifier/input/transformation.h"

#include <memory>

namespace llvm {
class LLVMContext;
class Module;
} // namespace llvm

namespace assay {

/// Reads a module as `opt` does: old syntax is upgraded, the machine is applied, and a missing data
/// layout follows from the triple. Throws InputError if it does not parse or verify.
std::unique_ptr<llvm::Module> readModule(const Source& source, const Machine& machine,
                                         llvm::LLVMContext& context);

/// The first complaint of LLVM's verifier, on one line.
std::optional<std::string> findInvalidIr(const llvm::Module& module);

} // namespace assay
