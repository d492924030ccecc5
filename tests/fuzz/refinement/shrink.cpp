#include "shrink.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/ValueSymbolTable.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <llvm/Transforms/Utils/Cloning.h>
#include <llvm/Transforms/Utils/Local.h>

namespace assay::fuzz {
namespace {

using llvm::Instruction;

constexpr unsigned cutCount = 9;

llvm::Value* standIn(Instruction& instruction, unsigned cut) {
  llvm::Type* type = instruction.getType();
  if (cut < 3)
    return cut < instruction.getNumOperands() ? instruction.getOperand(cut) : nullptr;
  if (cut < 6)
    return cut - 3 < instruction.getFunction()->arg_size()
               ? instruction.getFunction()->getArg(cut - 3)
               : nullptr;
  return type->isIntOrIntVectorTy() ? llvm::ConstantInt::get(type, cut - 6) : nullptr;
}

/// Whether the cut applies. It may leave the function invalid.
bool makeCut(Instruction& instruction, unsigned cut) {
  llvm::BasicBlock* block = instruction.getParent();
  if (instruction.isTerminator()) {
    if (instruction.getNumSuccessors() == 1 && cut == 0)
      return llvm::MergeBlockIntoPredecessor(instruction.getSuccessor(0));
    if (instruction.getNumSuccessors() < 2 || cut > 1)
      return false;
    instruction.setOperand(0, llvm::ConstantInt::get(instruction.getOperand(0)->getType(), cut));
    llvm::ConstantFoldTerminator(block);
    llvm::EliminateUnreachableBlocks(*block->getParent());
    return true;
  }
  if (cut + 1 == cutCount) {
    const bool hasFlags = instruction.hasPoisonGeneratingFlags();
    instruction.dropPoisonGeneratingFlags();
    return hasFlags;
  }
  if (!instruction.use_empty()) {
    llvm::Value* other = standIn(instruction, cut);
    if (other == nullptr || other == &instruction || other->getType() != instruction.getType())
      return false;
    instruction.replaceAllUsesWith(other);
  } else if (cut > 0) {
    return false;
  }
  instruction.eraseFromParent();
  return true;
}

std::vector<Instruction*> instructionsOf(llvm::Module& pair) {
  std::vector<Instruction*> all;
  for (llvm::Function& function : pair)
    llvm::append_range(all, llvm::make_pointer_range(llvm::instructions(function)));
  return all;
}

/// The instruction of the same name on the other side, or the end of the block of the same name.
Instruction* twinOf(Instruction& instruction) {
  const bool isInSource = instruction.getFunction()->getName() == "src";
  const llvm::ValueSymbolTable& names =
      *instruction.getModule()->getFunction(isInSource ? "tgt" : "src")->getValueSymbolTable();
  if (!instruction.isTerminator())
    return dyn_cast_if_present<Instruction>(names.lookup(instruction.getName()));
  auto* block =
      dyn_cast_if_present<llvm::BasicBlock>(names.lookup(instruction.getParent()->getName()));
  return block != nullptr ? block->getTerminator() : nullptr;
}

/// Null if the cut does not apply.
std::unique_ptr<llvm::Module> withCut(const llvm::Module& pair, std::size_t index, unsigned cut,
                                      bool onBothSides) {
  std::unique_ptr<llvm::Module> copy = llvm::CloneModule(pair);
  Instruction& instruction = *instructionsOf(*copy)[index];
  Instruction* twin = twinOf(instruction);
  if (!makeCut(instruction, cut) || (onBothSides && (twin == nullptr || !makeCut(*twin, cut))) ||
      llvm::verifyModule(*copy))
    return nullptr;
  return copy;
}

} // namespace

std::unique_ptr<llvm::Module> shrink(const llvm::Module& pair,
                                     llvm::function_ref<bool(const llvm::Module&)> isWrong) {
  std::unique_ptr<llvm::Module> best = llvm::CloneModule(pair);
  for (bool shrank = true; std::exchange(shrank, false);)
    for (std::size_t index = best->getInstructionCount(); index-- > 0;)
      for (unsigned way = 0; way < 2 * cutCount && index < best->getInstructionCount(); ++way)
        if (auto smaller = withCut(*best, index, way % cutCount, way < cutCount);
            smaller && isWrong(*smaller)) {
          best = std::move(smaller);
          shrank = true;
          break;
        }
  return best;
}

} // namespace assay::fuzz
