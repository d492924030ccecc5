#pragma once

namespace llvm {
class Function;
} // namespace llvm

namespace assay {

/// Whether each use of a scope belongs to the declaration that was last encoded before it, on every
/// path. If not, LabelReader tells instances apart that are one.
bool hasPlainDeclarations(const llvm::Function& function);

} // namespace assay
