#pragma once

namespace llvm {
class Function;
} // namespace llvm

namespace assay {

/// Throws NotModelled if the two modules are for different machines, and that can matter.
void requireSameMachine(const llvm::Function& source, const llvm::Function& target);

} // namespace assay
