#pragma once

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/DenseSet.h>

namespace llvm {
class Constant;
class Function;
class GlobalValue;
} // namespace llvm

namespace assay {

/// Tells whether two definitions, in one context, differ only in local names and debug information.
/// It errs towards "no". One object serves one pair of modules, and compares a global only once.
class SameFunction {
public:
  using ConstantPairs = llvm::DenseSet<std::pair<const llvm::Constant*, const llvm::Constant*>>;
  /// The place of each unnamed global among those of its module, which stands in for a name.
  using Places = llvm::DenseMap<const llvm::GlobalValue*, size_t>;

  bool operator()(const llvm::Function& left, const llvm::Function& right);

private:
  ConstantPairs knownSame_;
  Places places_;
};

} // namespace assay
