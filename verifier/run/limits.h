#pragma once

#include "verifier/run/task.h"

#include <llvm/ADT/STLFunctionalExtras.h>

namespace assay {

// The seconds of processor time after which a worker has hung.

/// For the engine, on one function.
double checkLimit(const CheckOptions& options);

/// For reading, comparing or printing files of this size.
double preparationLimit(const CheckOptions& options, size_t bytes);

/// Inside a worker, calls what transforms `source`, under a limit. A crash, a hang or an exception
/// of its own is blamed on the task's pass, rule or command.
void runUnderTest(const Task& task, const Program& source, llvm::function_ref<void()> transform);

} // namespace assay
