#include "encoders/llvm/aliasing/scope_declarations.h"

#include <llvm/IR/CycleInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

namespace assay {

bool hasPlainDeclarations(const llvm::Function& function) {
  llvm::DenseMap<const llvm::Metadata*, llvm::SmallVector<const llvm::Instruction*, 1>> declared;
  for (const llvm::Instruction& instruction : llvm::instructions(function))
    if (const auto* declaration = llvm::dyn_cast<llvm::NoAliasScopeDeclInst>(&instruction))
      for (const llvm::Metadata* scope : declaration->getScopeList()->operands())
        declared[scope].push_back(declaration);
  if (declared.empty())
    return true;

  // Neither analysis changes the function.
  auto& analysed = const_cast<llvm::Function&>(function);
  const llvm::DominatorTree tree(analysed);
  llvm::CycleInfo cycles;
  cycles.compute(analysed);
  const auto precedes = [&](const llvm::Instruction& first, const llvm::Instruction& second) {
    return first.getParent() == second.getParent()
               ? first.comesBefore(&second)
               : tree.dominates(first.getParent(), second.getParent());
  };
  const auto isPlain = [&](const llvm::Instruction& declaration, const llvm::Instruction& use) {
    if (const llvm::Cycle* cycle = cycles.getCycle(declaration.getParent()))
      return cycle->contains(use.getParent()) && precedes(declaration, use);
    return precedes(declaration, use) || precedes(use, declaration);
  };
  for (const llvm::Instruction& use : llvm::instructions(function))
    for (const unsigned kind : {llvm::LLVMContext::MD_alias_scope, llvm::LLVMContext::MD_noalias})
      if (const llvm::MDNode* scopes = use.getMetadata(kind))
        for (const llvm::Metadata* scope : scopes->operands())
          for (const llvm::Instruction* declaration : declared.lookup(scope))
            if (!isPlain(*declaration, use))
              return false;
  return true;
}

} // namespace assay
