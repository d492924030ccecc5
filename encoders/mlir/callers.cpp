#include "encoders/mlir/callers.h"

#include <llvm/ADT/SmallBitVector.h>
#include <mlir/Dialect/LLVMIR/LLVMAttrs.h>
#include <mlir/IR/SymbolTable.h>

namespace assay {
namespace {

bool isPublic(mlir::Operation* function) {
  using mlir::LLVM::Linkage;
  if (const auto linkage = function->getAttrOfType<mlir::LLVM::LinkageAttr>("linkage"))
    if (llvm::is_contained({Linkage::Internal, Linkage::Private}, linkage.getLinkage()))
      return false;
  return mlir::SymbolTable::getSymbolVisibility(function) == mlir::SymbolTable::Visibility::Public;
}

bool comesFromOutside(mlir::Value value) {
  const auto argument = mlir::dyn_cast<mlir::BlockArgument>(value);
  if (!argument || !argument.getOwner()->isEntryBlock())
    return false;
  mlir::Operation* owner = argument.getOwner()->getParentOp();
  return llvm::is_contained({"func.func", "llvm.func"}, owner->getName().getStringRef()) &&
         isPublic(owner);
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
    if (!llvm::is_contained({"func.call", "llvm.call", "llvm.invoke"},
                            use.getUser()->getName().getStringRef()))
      return false;
    for (auto [number, operand] : llvm::enumerate(use.getUser()->getOperands()))
      if (number < isOpen.size() && comesFromOutside(operand))
        isOpen.set(number);
  }
  return !isOpen.all();
}

} // namespace assay
