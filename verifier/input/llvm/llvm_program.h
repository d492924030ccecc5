#pragma once

#include "verifier/input/program.h"

namespace assay {

/// Parses and verifies LLVM IR, as text or bitcode, in a context of its own. Throws InputError.
std::unique_ptr<Program> loadLlvmProgram(const Source& source, const Machine& machine);

/// A function of a program, or null if that is not in LLVM IR.
const llvm::Function* llvmFunctionOf(const Program& program, size_t function);

} // namespace assay
