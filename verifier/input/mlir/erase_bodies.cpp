#include "verifier/input/mlir/erase_bodies.h"

#include <llvm/ADT/MapVector.h>
#include <mlir/Interfaces/FunctionInterfaces.h>

namespace assay {

void eraseUnusedBodies(mlir::ModuleOp module, const llvm::DenseSet<mlir::Operation*>& spare) {
  llvm::MapVector<mlir::StringAttr, llvm::SmallVector<mlir::Operation*, 1>> unused;
  module.walk([&](mlir::FunctionOpInterface function) {
    if (spare.contains(function))
      unused[function.getNameAttr()].push_back(function);
  });
  for (llvm::SmallVector<mlir::Operation*> pending{module}; !pending.empty();) {
    mlir::Operation* root = pending.pop_back_val();
    root->walk<mlir::WalkOrder::PreOrder>([&](mlir::Operation* operation) {
      if (operation != root && spare.contains(operation))
        return mlir::WalkResult::skip();
      operation->getAttrDictionary().walk([&](mlir::SymbolRefAttr symbol) {
        pending.append(std::exchange(unused[symbol.getLeafReference()], {}));
      });
      return mlir::WalkResult::advance();
    });
  }
  for (const auto& [name, functions] : unused)
    for (mlir::Operation* operation : functions) {
      auto function = mlir::cast<mlir::FunctionOpInterface>(operation);
      function.eraseBody();
      function.setPrivate();
    }
}

} // namespace assay
