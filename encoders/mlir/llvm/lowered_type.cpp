#include "encoders/mlir/llvm/lowered_type.h"

#include <mlir/Dialect/LLVMIR/LLVMTypes.h>
#include <mlir/IR/BuiltinTypes.h>

namespace assay {
namespace {

namespace LLVM = mlir::LLVM;

mlir::Type loweredElement(mlir::Type type, unsigned indexWidth) {
  if (type.isIntOrIndex())
    return mlir::IntegerType::get(type.getContext(),
                                  type.isIndex() ? indexWidth : type.getIntOrFloatBitWidth());
  return LLVM::isCompatibleType(type) ? type : nullptr;
}

} // namespace

mlir::Type loweredType(mlir::Type type, unsigned indexWidth) {
  type.getContext()->getOrLoadDialect("llvm");
  if (const auto complex = mlir::dyn_cast<mlir::ComplexType>(type)) {
    const mlir::Type part = loweredElement(complex.getElementType(), indexWidth);
    return part ? LLVM::LLVMStructType::getLiteral(type.getContext(), {part, part}) : nullptr;
  }
  const auto vector = mlir::dyn_cast<mlir::VectorType>(type);
  if (!vector)
    return loweredElement(type, indexWidth);
  const mlir::Type element = loweredElement(vector.getElementType(), indexWidth);
  if (!element)
    return {};
  if (vector.getRank() == 0)
    return mlir::VectorType::get(1, element);
  if (llvm::is_contained(vector.getScalableDims().drop_back(), true))
    return {};
  mlir::Type array =
      mlir::VectorType::get(vector.getShape().back(), element, vector.getScalableDims().back());
  for (std::int64_t size : llvm::reverse(vector.getShape().drop_back()))
    array = LLVM::LLVMArrayType::get(array, size);
  return array;
}

bool isLlvmAggregate(mlir::Type type) {
  return mlir::isa<LLVM::LLVMArrayType, LLVM::LLVMStructType>(type);
}

} // namespace assay
