#include "encoders/llvm/changes/same_contents.h"

#include "encoders/llvm/changes/globals.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/DataLayout.h>
#include <llvm/IR/GlobalValue.h>
#include <llvm/IR/Operator.h>

namespace assay {
namespace {

using llvm::Constant;

/// Two modules give one struct type two names.
bool haveSameLayout(llvm::Type& left, llvm::Type& right, const llvm::DataLayout& layout) {
  if (&left == &right)
    return true;
  if (!left.isAggregateType() || left.getTypeID() != right.getTypeID() ||
      layout.getTypeAllocSize(&left) != layout.getTypeAllocSize(&right))
    return false;
  return left.isArrayTy() ||
         layout.getStructLayout(llvm::cast<llvm::StructType>(&left))->getMemberOffsets() ==
             layout.getStructLayout(llvm::cast<llvm::StructType>(&right))->getMemberOffsets();
}

bool haveSameStep(const llvm::GEPOperator& left, const llvm::GEPOperator& right,
                  const llvm::DataLayout& layout) {
  llvm::APInt first(layout.getIndexTypeSizeInBits(left.getType()), 0);
  llvm::APInt second = first;
  return left.accumulateConstantOffset(layout, first) &&
         right.accumulateConstantOffset(layout, second) && first == second &&
         left.getInRange() == right.getInRange();
}

/// Whether the two are made from their operands in one way.
bool isSameOperation(const Constant& left, const Constant& right, const llvm::DataLayout& layout) {
  if (left.getNumOperands() != right.getNumOperands())
    return false;
  const auto* expression = llvm::dyn_cast<llvm::ConstantExpr>(&left);
  if (expression == nullptr)
    return llvm::isa<llvm::ConstantAggregate, llvm::ConstantAggregateZero, llvm::UndefValue>(left);
  const auto* step = llvm::dyn_cast<llvm::GEPOperator>(expression);
  return expression->getOpcode() == llvm::cast<llvm::ConstantExpr>(right).getOpcode() &&
         left.hasSameSubclassOptionalData(&right) &&
         (step == nullptr || haveSameStep(*step, llvm::cast<llvm::GEPOperator>(right), layout));
}

} // namespace

bool haveSameContents(const Constant& left, const Constant& right, const llvm::DataLayout& layout) {
  llvm::SmallDenseSet<std::pair<const Constant*, const Constant*>> seen;
  llvm::SmallVector<std::pair<const Constant*, const Constant*>> pending{{&left, &right}};
  while (!pending.empty()) {
    const auto [first, second] = pending.pop_back_val();
    if (first == second || !seen.insert({first, second}).second)
      continue;
    if (first->getValueID() != second->getValueID() ||
        !haveSameLayout(*first->getType(), *second->getType(), layout))
      return false;
    if (const auto* global = llvm::dyn_cast<llvm::GlobalValue>(first)) {
      const Constant* own = contentsOf(global);
      const Constant* other = contentsOf(llvm::cast<llvm::GlobalValue>(second));
      if (first->getName() != second->getName() || (own == nullptr) != (other == nullptr))
        return false;
      pending.emplace_back(own, other);
      continue;
    }
    if (!isSameOperation(*first, *second, layout))
      return false;
    for (const auto [one, other] : llvm::zip(first->operand_values(), second->operand_values()))
      pending.emplace_back(llvm::cast<Constant>(one), llvm::cast<Constant>(other));
  }
  return true;
}

} // namespace assay
