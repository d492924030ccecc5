#include "oracles/subject.h"

#include <llvm/Analysis/ConstantFolding.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Instructions.h>

namespace assay::oracles {
namespace {

using llvm::Constant;

/// Null for a type that has no such constants.
Constant* constantOf(llvm::Type* type, const Scalars& lanes) {
  if (type->isAggregateType() || type->isScalableTy())
    return nullptr;
  llvm::SmallVector<Constant*> parts;
  llvm::Type* element = type->getScalarType();
  for (const Scalar& lane : lanes)
    parts.push_back(lane.isPoison    ? llvm::PoisonValue::get(element)
                    : lane.isFloat() ? llvm::ConstantFP::get(element, lane.f())
                                     : llvm::ConstantInt::get(element, lane.bits));
  return type->isVectorTy() ? llvm::ConstantVector::get(parts) : parts[0];
}

bool readInto(const Constant& constant, Scalars::iterator& next) {
  const llvm::Type& type = *constant.getType();
  if (type.isScalableTy())
    return false;
  if (type.isAggregateType() || type.isVectorTy()) {
    const auto* vector = llvm::dyn_cast<llvm::FixedVectorType>(&type);
    const unsigned count = vector != nullptr  ? vector->getNumElements()
                           : type.isArrayTy() ? type.getArrayNumElements()
                                              : type.getStructNumElements();
    return llvm::all_of(llvm::seq(count), [&](unsigned index) {
      const Constant* part = constant.getAggregateElement(index);
      return part != nullptr && readInto(*part, next);
    });
  }
  Scalar& lane = *next++;
  lane.isPoison = llvm::isa<llvm::PoisonValue>(constant);
  if (const auto* integer = llvm::dyn_cast<llvm::ConstantInt>(&constant))
    lane.bits = integer->getValue();
  else if (const auto* number = llvm::dyn_cast<llvm::ConstantFP>(&constant))
    lane.bits = number->getValue().bitcastToAPInt();
  else
    return lane.isPoison;
  return true;
}

} // namespace

std::optional<Scalars> fold(llvm::Function& function, const Row& row, Scalars results) {
  llvm::DenseMap<const llvm::Value*, Constant*> values;
  for (auto [argument, lanes] : llvm::zip_equal(function.args(), row))
    values[&argument] = constantOf(argument.getType(), lanes);
  for (llvm::Instruction& instruction : function.front()) {
    llvm::SmallVector<Constant*> operands;
    for (llvm::Value* operand : instruction.operand_values())
      operands.push_back(llvm::isa<Constant>(operand) ? llvm::cast<Constant>(operand)
                                                      : values.lookup(operand));
    if (llvm::is_contained(operands, nullptr))
      return std::nullopt;
    if (auto next = results.begin(); llvm::isa<llvm::ReturnInst>(instruction))
      return readInto(*operands[0], next) ? std::optional(results) : std::nullopt;
    Constant* value =
        llvm::ConstantFoldInstOperands(&instruction, operands, function.getDataLayout());
    if (value == nullptr)
      return std::nullopt;
    values[&instruction] = value;
  }
  return std::nullopt;
}

} // namespace assay::oracles
