#pragma once

namespace llvm {
class Constant;
class DataLayout;
class GlobalValue;
class GlobalVariable;
} // namespace llvm

namespace assay {

/// Whether the linker resolves the two names in one way, and puts them in one place.
bool linksAlike(const llvm::GlobalValue& left, const llvm::GlobalValue& right);

/// Whether two constants, perhaps of two modules, give the same bytes, and so do the globals that
/// they point to. It errs towards "no".
bool haveSameContents(const llvm::Constant& left, const llvm::Constant& right,
                      const llvm::DataLayout& layout);

/// Whether a variable holds the same at the start in two modules, and is shared with the same code.
bool startAlike(const llvm::GlobalVariable& left, const llvm::GlobalVariable& right);

} // namespace assay
