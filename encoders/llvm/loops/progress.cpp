#include "encoders/llvm/loops/progress.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/IntrinsicInst.h>

namespace assay {
namespace {

bool isMarkedMustProgress(const llvm::BasicBlock* latch) {
  return hasLoopProperty(*latch, "llvm.loop.mustprogress");
}

bool claimsEffect(const llvm::BasicBlock* block) {
  return llvm::any_of(*block, [](const llvm::Instruction& instruction) {
    const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
    return call != nullptr && call->getIntrinsicID() == llvm::Intrinsic::sideeffect;
  });
}

bool hasNoEffect(const llvm::Instruction& instruction) {
  if (const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction))
    return llvm::isa<llvm::AssumeInst>(call) || !call->mayHaveSideEffects();
  return !llvm::isa<llvm::CallBase, llvm::AllocaInst>(instruction) &&
         !instruction.mayHaveSideEffects();
}

} // namespace

bool mustProgress(const Loop& loop) {
  for (const Loop* outer = &loop; outer != nullptr; outer = outer->parent)
    if (llvm::all_of(outer->latches(), isMarkedMustProgress))
      return true;
  const llvm::Function& function = *loop.header().getParent();
  return function.mustProgress() || function.willReturn();
}

bool mayClaimProgress(const Loop& loop) { return llvm::any_of(loop.blocks, claimsEffect); }

bool alwaysClaimsProgress(const Loop& loop) {
  return claimsEffect(&loop.header()) || llvm::all_of(loop.latches(), claimsEffect);
}

bool isSilent(const Loop& loop) {
  return llvm::all_of(
      loop.blocks, [](const llvm::BasicBlock* block) { return llvm::all_of(*block, hasNoEffect); });
}

bool isPure(const llvm::Instruction& instruction) {
  return llvm::isa<llvm::BinaryOperator, llvm::UnaryOperator, llvm::CastInst, llvm::CmpInst,
                   llvm::SelectInst, llvm::GetElementPtrInst, llvm::ExtractElementInst,
                   llvm::InsertElementInst, llvm::ShuffleVectorInst, llvm::ExtractValueInst,
                   llvm::InsertValueInst>(instruction) &&
         !instruction.isIntDivRem();
}

llvm::SmallBitVector steeringPhis(const Loop& loop) {
  llvm::SmallSetVector<const llvm::Instruction*, 32> steering;
  for (const llvm::BasicBlock* block : loop.blocks)
    for (const llvm::Instruction& instruction : *block)
      if (!isPure(instruction) && !llvm::isa<llvm::PHINode, llvm::FreezeInst>(instruction))
        steering.insert(&instruction);
  for (std::size_t next = 0; next < steering.size(); ++next)
    for (const llvm::Value* operand : steering[next]->operand_values())
      if (loop.defines(*operand))
        steering.insert(llvm::cast<llvm::Instruction>(operand));
  llvm::SmallBitVector phis;
  for (const llvm::PHINode& phi : loop.header().phis())
    phis.push_back(steering.contains(&phi));
  return phis;
}

} // namespace assay
