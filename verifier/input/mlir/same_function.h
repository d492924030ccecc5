#pragma once

#include <mlir/IR/SymbolTable.h>

namespace assay {

/// Tells whether two functions of one context differ only in their names and locations, and so do
/// all that they refer to and the attributes of the modules around them. It remembers what it has
/// compared, so the modules must not change while it lives.
class SameMlirFunction {
public:
  bool operator()(mlir::Operation& source, mlir::Operation& target);

private:
  using Pair = std::pair<mlir::Operation*, mlir::Operation*>;

  llvm::DenseMap<Pair, bool> known_;
  mlir::SymbolTableCollection tables_;
};

} // namespace assay
