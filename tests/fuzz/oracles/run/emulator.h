#pragma once

#include "oracles/case.h"
#include "oracles/run/program.h"

namespace assay::oracles {

/// Runs programs of one LLVMContext together under QEMU, and gives each one's outputs. Throws if a
/// tool fails.
std::vector<std::string> emulate(Machine machine, llvm::ArrayRef<Program*> programs);

} // namespace assay::oracles
