#pragma once

#include "verifier/input/program.h"

namespace assay {

/// Parses and verifies LLVM IR, as text or bitcode, in a context of its own. Throws InputError.
std::unique_ptr<Program> loadLlvmProgram(const Source& source, const Machine& machine);

} // namespace assay
