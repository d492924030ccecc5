// Each side is read under its own data layout, but both share their pointers and their callees.

#include "encoders/llvm/changes/machine.h"

#include "encoders/semantics/not_modelled.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>

namespace assay {
namespace {

/// Those of the pointers that the functions handle. A callee is a pointer too.
std::vector<unsigned> spacesIn(const llvm::Function& source, const llvm::Function& target) {
  llvm::SmallSetVector<const llvm::Type*, 16> types;
  for (const llvm::Function* function : {&source, &target}) {
    types.insert(function->getFunctionType());
    for (const llvm::Instruction& instruction : llvm::instructions(function)) {
      types.insert(instruction.getType());
      for (const llvm::Value* operand : instruction.operand_values())
        types.insert(operand->getType());
    }
  }
  std::vector<unsigned> spaces;
  for (unsigned next = 0; next < types.size(); ++next) {
    if (types[next]->isPointerTy())
      spaces.push_back(types[next]->getPointerAddressSpace());
    types.insert_range(types[next]->subtypes());
  }
  return spaces;
}

bool contradict(const std::string& first, const std::string& second) {
  return !first.empty() && !second.empty() && first != second;
}

std::string tripleOf(const llvm::Function& function) {
  const llvm::Triple& triple = function.getParent()->getTargetTriple();
  return triple.empty() ? "" : triple.normalize();
}

} // namespace

void requireSameMachine(const llvm::Function& source, const llvm::Function& target) {
  if (source.getParent() == target.getParent())
    return;
  const llvm::DataLayout& before = source.getDataLayout();
  const llvm::DataLayout& after = target.getDataLayout();
  if (before.isBigEndian() != after.isBigEndian())
    throw NotModelled("a change of byte order in the data layout");
  const bool changesTriple = contradict(tripleOf(source), tripleOf(target));
  if (before == after && !changesTriple)
    return;

  const std::vector<unsigned> spaces = spacesIn(source, target);
  const auto changesSize = [&](unsigned space) {
    return before.getPointerSizeInBits(space) != after.getPointerSizeInBits(space);
  };
  if (changesSize(0) || llvm::any_of(spaces, changesSize))
    throw NotModelled("a change of pointer size in the data layout");
  if (spaces.empty())
    return;
  if (changesTriple)
    throw NotModelled("a change of the target triple");
  if (contradict(before.getStringRepresentation(), after.getStringRepresentation()))
    throw NotModelled("a change of the data layout");
}

} // namespace assay
