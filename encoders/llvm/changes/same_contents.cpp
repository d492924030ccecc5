#include "encoders/llvm/changes/same_contents.h"

#include "encoders/llvm/changes/globals.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/IR/Comdat.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/DataLayout.h>
#include <llvm/IR/Function.h>
#include <llvm/IR/GlobalVariable.h>
#include <llvm/IR/Operator.h>

namespace assay {
namespace {

using llvm::Constant;
using llvm::GlobalValue;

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

GlobalValue::LinkageTypes effectiveLinkageOf(const GlobalValue& global) {
  if (global.hasLocalLinkage())
    return GlobalValue::InternalLinkage;
  return global.hasAvailableExternallyLinkage() ? GlobalValue::ExternalLinkage
                                                : global.getLinkage();
}

bool isInitialisedOutside(const GlobalValue& global) {
  const auto* variable = llvm::dyn_cast<llvm::GlobalVariable>(&global);
  return variable != nullptr && variable->isExternallyInitialized();
}

/// Empty if the node names something that is no global.
std::optional<std::string> globalNamedBy(const llvm::MDNode* node) {
  if (node == nullptr)
    return std::nullopt;
  const auto* pointer = llvm::mdconst::dyn_extract_or_null<Constant>(node->getOperand(0));
  const auto* global = llvm::dyn_cast_if_present<GlobalValue>(
      pointer != nullptr ? pointer->stripInBoundsConstantOffsets() : nullptr);
  return global != nullptr ? nameOf(*global) : "";
}

/// What a variable starts with, or what an alias stands for. Else null.
const Constant* definitionOf(const GlobalValue& global) {
  return llvm::isa<llvm::Function>(global) || global.getNumOperands() == 0
             ? nullptr
             : llvm::cast<Constant>(global.getOperand(0));
}

/// Of two globals of one kind, but for their definitions.
bool isSameGlobal(const GlobalValue& left, const GlobalValue& right) {
  const bool isKnown = contentsOf(&left) != nullptr;
  // A constant without a name is known by its contents, and anything else by its number.
  if (isKnown != (contentsOf(&right) != nullptr) ||
      (isKnown ? left.getName() != right.getName() : nameOf(left) != nameOf(right)) ||
      left.getUnnamedAddr() != right.getUnnamedAddr() || !linksAlike(left, right))
    return false;
  const auto* variable = llvm::dyn_cast<llvm::GlobalVariable>(&left);
  const auto* twin = llvm::dyn_cast<llvm::GlobalVariable>(&right);
  return variable == nullptr || variable->isConstant() == twin->isConstant();
}

} // namespace

bool linksAlike(const GlobalValue& left, const GlobalValue& right) {
  const auto traitsOf = [](const GlobalValue& global) {
    const llvm::Comdat* group = global.getComdat();
    const auto* variable = llvm::dyn_cast<llvm::GlobalVariable>(&global);
    const auto* object = llvm::dyn_cast<llvm::GlobalObject>(&global);
    // Both modules share a context, in which equal nodes are one.
    const auto node = [&](unsigned kind) {
      return object != nullptr ? object->getMetadata(kind) : nullptr;
    };
    return std::tuple(
        effectiveLinkageOf(global), global.isDeclarationForLinker(), global.getVisibility(),
        global.isDSOLocal(), global.getDLLStorageClass(), global.getThreadLocalMode(),
        global.getSection(), isInitialisedOutside(global), group != nullptr ? group->getName() : "",
        group != nullptr ? group->getSelectionKind() : llvm::Comdat::Any,
        variable != nullptr ? variable->getCodeModel() : std::nullopt,
        node(llvm::LLVMContext::MD_exclude), globalNamedBy(node(llvm::LLVMContext::MD_associated)),
        node(llvm::LLVMContext::MD_absolute_symbol), node(llvm::LLVMContext::MD_callback));
  };
  return traitsOf(left) == traitsOf(right);
}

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
    if (const auto* global = llvm::dyn_cast<GlobalValue>(first)) {
      const auto& twin = llvm::cast<GlobalValue>(*second);
      if (!isSameGlobal(*global, twin))
        return false;
      if (definitionOf(*global) != nullptr && definitionOf(twin) != nullptr)
        pending.emplace_back(definitionOf(*global), definitionOf(twin));
      continue;
    }
    if (!isSameOperation(*first, *second, layout))
      return false;
    for (const auto [one, other] : llvm::zip(first->operand_values(), second->operand_values()))
      pending.emplace_back(llvm::cast<Constant>(one), llvm::cast<Constant>(other));
  }
  return true;
}

bool startAlike(const llvm::GlobalVariable& left, const llvm::GlobalVariable& right) {
  return linksAlike(left, right) &&
         (!left.hasInitializer() || !right.hasInitializer() ||
          haveSameContents(*left.getInitializer(), *right.getInitializer(), left.getDataLayout()));
}

} // namespace assay
