#pragma once

namespace assay {

constexpr int stackOverflowStatus = 87;

/// Lets this process's stack grow to limits::stackMebibytes, since LLVM and MLIR recurse along
/// chains of metadata and attributes. Past that, it exits with `stackOverflowStatus`.
void guardStack();

} // namespace assay
