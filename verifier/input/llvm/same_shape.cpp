#include "verifier/input/llvm/same_shape.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/Operator.h>

namespace assay {
namespace {

using llvm::cast;
using llvm::dyn_cast;
using llvm::isa;

/// Whether each of the getters gives the same for both.
template <typename T, typename... Getter>
bool agree(const T& left, const T& right, Getter... getters) {
  return ((std::invoke(getters, left) == std::invoke(getters, right)) && ...);
}

bool sameOuterType(llvm::Type& left, llvm::Type& right) {
  if (!agree(left, right, &llvm::Type::getTypeID, &llvm::Type::getNumContainedTypes))
    return false;
  if (auto* structure = dyn_cast<llvm::StructType>(&left))
    return agree(*structure, cast<llvm::StructType>(right), &llvm::StructType::isPacked,
                 &llvm::StructType::isOpaque);
  if (left.isArrayTy())
    return left.getArrayNumElements() == right.getArrayNumElements();
  return left.isFunctionTy() && left.isFunctionVarArg() == right.isFunctionVarArg();
}

bool sameType(llvm::Type* left, llvm::Type* right) {
  if (left == right)
    return true;
  llvm::SmallVector<std::pair<llvm::Type*, llvm::Type*>> pending{{left, right}};
  llvm::SmallDenseSet<std::pair<llvm::Type*, llvm::Type*>> seen;
  while (!pending.empty()) {
    auto [a, b] = pending.pop_back_val();
    if (a == b || !seen.insert({a, b}).second)
      continue;
    if (!sameOuterType(*a, *b))
      return false;
    for (auto [x, y] : llvm::zip_equal(a->subtypes(), b->subtypes()))
      pending.emplace_back(x, y);
  }
  return true;
}

bool sameAttribute(llvm::Attribute left, llvm::Attribute right) {
  return left == right || (left.isTypeAttribute() && right.isTypeAttribute() &&
                           left.getKindAsEnum() == right.getKindAsEnum() &&
                           sameType(left.getValueAsType(), right.getValueAsType()));
}

bool sameAttributes(llvm::AttributeList left, llvm::AttributeList right) {
  return left == right || llvm::equal(left, right, [](llvm::AttributeSet a, llvm::AttributeSet b) {
           return llvm::equal(a, b, sameAttribute);
         });
}

bool sameLinking(const llvm::GlobalValue& left, const llvm::GlobalValue& right) {
  using Global = llvm::GlobalValue;
  const auto groupOf = [](const Global& global) {
    const llvm::Comdat* group = global.getComdat();
    return group != nullptr ? std::pair(group->getName(), group->getSelectionKind())
                            : std::pair(llvm::StringRef(), llvm::Comdat::Any);
  };
  return sameType(left.getValueType(), right.getValueType()) && groupOf(left) == groupOf(right) &&
         agree(left, right, &Global::getLinkage, &Global::getUnnamedAddr, &Global::getSection,
               &Global::getThreadLocalMode, &Global::getAddressSpace, &Global::isDeclaration,
               &Global::isInterposable, &Global::getVisibility, &Global::getDLLStorageClass,
               &Global::isDSOLocal);
}

bool sameGlobal(const llvm::GlobalValue& left, const llvm::GlobalValue& right) {
  if (left.getName() != right.getName())
    return false;
  if (const auto* function = dyn_cast<llvm::Function>(&left))
    return sameDeclaration(*function, cast<llvm::Function>(right));
  using Variable = llvm::GlobalVariable;
  const auto* variable = dyn_cast<Variable>(&left);
  return sameLinking(left, right) &&
         (!variable || agree(*variable, cast<Variable>(right), &Variable::isConstant,
                             &Variable::getAlign, &Variable::isExternallyInitialized,
                             &Variable::getAttributes, &Variable::getCodeModel));
}

bool sameAddressing(const llvm::GEPOperator& left, const llvm::GEPOperator& right) {
  return sameType(left.getSourceElementType(), right.getSourceElementType()) &&
         left.getInRange() == right.getInRange();
}

bool sameCall(const llvm::CallBase& left, const llvm::CallBase& right) {
  const auto* call = dyn_cast<llvm::CallInst>(&left);
  return sameType(left.getFunctionType(), right.getFunctionType()) &&
         sameAttributes(left.getAttributes(), right.getAttributes()) &&
         left.getCallingConv() == right.getCallingConv() &&
         left.hasIdenticalOperandBundleSchema(right) &&
         (!call || call->getTailCallKind() == cast<llvm::CallInst>(right).getTailCallKind());
}

} // namespace

bool sameDeclaration(const llvm::Function& left, const llvm::Function& right) {
  using llvm::Function;
  return sameLinking(left, right) && sameAttributes(left.getAttributes(), right.getAttributes()) &&
         agree(left, right, &Function::getCallingConv, &Function::getAlign, &Function::hasGC) &&
         (!left.hasGC() || left.getGC() == right.getGC());
}

bool sameOperation(const llvm::Instruction& left, const llvm::Instruction& right) {
  if (left.getOpcode() != right.getOpcode() || !sameType(left.getType(), right.getType()) ||
      !left.hasSameSubclassOptionalData(&right))
    return false;
  if (const auto* address = dyn_cast<llvm::GEPOperator>(&left))
    return sameAddressing(*address, cast<llvm::GEPOperator>(right));
  if (const auto* call = dyn_cast<llvm::CallBase>(&left))
    return sameCall(*call, cast<llvm::CallBase>(right));
  using Alloca = llvm::AllocaInst;
  if (const auto* slot = dyn_cast<Alloca>(&left))
    return sameType(slot->getAllocatedType(), cast<Alloca>(right).getAllocatedType()) &&
           agree(*slot, cast<Alloca>(right), &Alloca::getAlign, &Alloca::isUsedWithInAlloca,
                 &Alloca::isSwiftError);
  if (const auto* pad = dyn_cast<llvm::LandingPadInst>(&left))
    return pad->isCleanup() == cast<llvm::LandingPadInst>(right).isCleanup();
  return left.hasSameSpecialState(&right);
}

bool sameConstantKind(const llvm::Constant& left, const llvm::Constant& right) {
  if (&left == &right)
    return true;
  if (!sameType(left.getType(), right.getType()))
    return false;
  if (const auto* global = dyn_cast<llvm::GlobalValue>(&left))
    return sameGlobal(*global, cast<llvm::GlobalValue>(right));
  if (const auto* expression = dyn_cast<llvm::ConstantExpr>(&left)) {
    const auto* address = dyn_cast<llvm::GEPOperator>(&left);
    return expression->getOpcode() == cast<llvm::ConstantExpr>(right).getOpcode() &&
           left.hasSameSubclassOptionalData(&right) &&
           (expression->getOpcode() != llvm::Instruction::ShuffleVector ||
            expression->getShuffleMask() == cast<llvm::ConstantExpr>(right).getShuffleMask()) &&
           (!address || sameAddressing(*address, cast<llvm::GEPOperator>(right)));
  }
  // Numbers are unique in their context, so two objects are two values.
  return isa<llvm::ConstantAggregate, llvm::ConstantAggregateZero, llvm::UndefValue>(left);
}

} // namespace assay
