#pragma once

namespace llvm {
class Constant;
class DataLayout;
} // namespace llvm

namespace assay {

/// Whether two constants, perhaps of two modules, give the same bytes, and so do the constants that
/// they point to. It errs towards "no".
bool haveSameContents(const llvm::Constant& left, const llvm::Constant& right,
                      const llvm::DataLayout& layout);

} // namespace assay
