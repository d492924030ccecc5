#pragma once

#include "encoders/semantics/obligation.h"

namespace llvm {
class Function;
} // namespace llvm

namespace assay {

/// The claim that `target` refines `source`. Both are verified definitions in one LLVMContext, in
/// the same module or in two. Throws NotModelled, also when their signatures differ.
Obligation encodeLlvmPair(Graph& graph, const llvm::Function& source, const llvm::Function& target,
                          EncodingOptions options);

} // namespace assay
