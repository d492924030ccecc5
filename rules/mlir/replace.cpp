#include "rules/mlir/replace.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/SetVector.h>
#include <mlir/Interfaces/SideEffectInterfaces.h>

namespace assay {
namespace {

using Erased = llvm::DenseSet<mlir::Operation*>;

void eraseWithDeadProducers(const Replacements& replacements, Erased& erased) {
  llvm::SetVector<mlir::Operation*> producers;
  const auto erase = [&](mlir::Operation* op) {
    op->walk([&](mlir::Operation* nested) {
      for (mlir::Value operand : nested->getOperands())
        if (mlir::Operation* producer = operand.getDefiningOp())
          producers.insert(producer);
    });
    op->walk([&](mlir::Operation* nested) {
      erased.insert(nested);
      producers.remove(nested);
    });
    op->erase();
  };
  for (const Replacement& replacement : replacements)
    erase(replacement.op);
  while (!producers.empty())
    if (mlir::Operation* producer = producers.pop_back_val(); mlir::isOpTriviallyDead(producer))
      erase(producer);
}

} // namespace

bool replaceEach(mlir::Operation& function,
                 llvm::function_ref<Replacements(mlir::Operation&)> match) {
  std::vector<mlir::Operation*> ops;
  function.walk([&](mlir::Operation* op) { ops.push_back(op); });
  Erased erased;
  for (mlir::Operation* op : ops) {
    if (erased.contains(op) || op->getNumResults() != 1)
      continue;
    const Replacements replacements = match(*op);
    for (const Replacement& replacement : replacements)
      replacement.op->getResult(0).replaceAllUsesWith(replacement.with);
    eraseWithDeadProducers(replacements, erased);
  }
  return !erased.empty();
}

} // namespace assay
