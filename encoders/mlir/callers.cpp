#include "encoders/mlir/callers.h"

#include <llvm/ADT/SmallBitVector.h>
#include <mlir/IR/SymbolTable.h>

namespace assay {
namespace {

bool isPublic(mlir::Operation* function) {
  return mlir::SymbolTable::getSymbolVisibility(function) == mlir::SymbolTable::Visibility::Public;
}

bool comesFromOutside(mlir::Value value) {
  const auto argument = mlir::dyn_cast<mlir::BlockArgument>(value);
  if (!argument || !argument.getOwner()->isEntryBlock())
    return false;
  mlir::Operation* owner = argument.getOwner()->getParentOp();
  return owner->getName().getStringRef() == "func.func" && isPublic(owner);
}

} // namespace

bool mayBeFittedToCallers(mlir::Operation& function) {
  if (isPublic(&function))
    return false;
  const auto uses = mlir::SymbolTable::getSymbolUses(&function, function.getParentOp());
  if (!uses || uses->empty())
    return false;
  llvm::SmallBitVector isOpen(function.getRegion(0).getNumArguments());
  for (const mlir::SymbolTable::SymbolUse& use : *uses) {
    if (use.getUser()->getName().getStringRef() != "func.call")
      return false;
    for (auto [number, operand] : llvm::enumerate(use.getUser()->getOperands()))
      if (comesFromOutside(operand))
        isOpen.set(number);
  }
  return !isOpen.all();
}

} // namespace assay
