/// The operations of `tensor` that make a tensor, or deal with its sizes or single elements.

#include "encoders/mlir/tensor/regions.h"
#include "encoders/semantics/tensor/moves.h"

namespace assay {
namespace {

Tensors encodeEmpty(Site& site) {
  return {site.run().arbitrary(site.resultElement(), site.resultShape(site.op().getOperands()))};
}

/// Binding the result checks its sizes.
Tensors encodeCast(Site& site) { return {site.operand(0)}; }

Tensors encodeRank(Site& site) {
  return {site.context().indexValue(site.constant(site.operand(0).rank()))};
}

Tensors encodeDim(Site& site) {
  const ShapeRef shape = site.operand(0).shape();
  const Term axis = site.indices(site.op().getOperand(1)).front();
  site.undefinedIf(ule(site.constant(shape.size()), axis), "names no axis");
  if (shape.empty())
    return {};
  return {pick(axis, shape.size(),
               [&](std::uint64_t number) { return site.context().indexValue(shape[number]); })};
}

Index indexInside(Site& site, const Tensor& tensor, mlir::ValueRange operands) {
  Index index = indexFrom(site.indices(operands));
  site.undefinedIf(~contains(site.graph(), tensor.shape(), index), "is out of bounds");
  return index;
}

Tensors encodeExtract(Site& site) {
  const Tensor& tensor = site.operand(0);
  return {tensor.at(indexInside(site, tensor, site.op().getOperands().drop_front()))};
}

Tensors encodeInsert(Site& site) {
  const Tensor& whole = site.operand(1);
  const Index index = indexInside(site, whole, site.op().getOperands().drop_front(2));
  return {insertAt(site.run(), site.operand(0), whole, valuesOf(index))};
}

Tensors encodeFromElements(Site& site) {
  llvm::SmallVector<Lane> lanes;
  for (const Tensor& element : site.scope()[site.op().getOperands()])
    lanes.append(element.scalar().lanes);
  return {fromLanes(site.run(), site.resultElement(), site.resultShape(), lanes)};
}

Tensors encodeSplat(Site& site) {
  return {splat(site.run(), site.resultShape(site.op().getOperands().drop_front()),
                site.operand(0).scalar())};
}

Tensors encodeGenerate(Site& site) {
  return {compute(site.run(), site.resultElement(), site.resultShape(site.op().getOperands()), {},
                  [region = ElementRegion(site)](IndexRef index, llvm::ArrayRef<Value>) {
                    return region.runAt(index);
                  })};
}

constexpr OpRow rows[] = {
    {"tensor.empty", encodeEmpty},
    {"tensor.cast", encodeCast},
    {"tensor.rank", encodeRank},
    {"tensor.dim", encodeDim},
    {"tensor.extract", encodeExtract},
    {"tensor.insert", encodeInsert},
    {"tensor.from_elements", encodeFromElements},
    {"tensor.splat", encodeSplat},
    {"tensor.generate", encodeGenerate},
    {"vector.from_elements", encodeFromElements},
};

} // namespace

OpTable tensorOps() { return rows; }

} // namespace assay
