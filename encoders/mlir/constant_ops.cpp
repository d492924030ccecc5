#include "encoders/mlir/site.h"
#include "encoders/semantics/tensor/moves.h"

namespace assay {
namespace {

/// The parts of a complex constant have one type, and `complex.constant` lists them.
void appendLanes(Site& site, mlir::Attribute scalar, llvm::SmallVectorImpl<Lane>& lanes) {
  const unsigned width = site.resultElement().laneType(0).width();
  const auto array = mlir::dyn_cast<mlir::ArrayAttr>(scalar);
  for (mlir::Attribute part : array ? array.getValue() : llvm::ArrayRef(scalar)) {
    llvm::APInt bits;
    if (const auto integer = mlir::dyn_cast<mlir::IntegerAttr>(part))
      bits = integer.getValue().trunc(width);
    else if (const auto number = mlir::dyn_cast<mlir::FloatAttr>(part))
      bits = number.getValue().bitcastToAPInt();
    else
      site.refuse("of this kind of attribute");
    lanes.push_back(definedLane(site.graph().constant(bits)));
  }
}

Value scalarOf(Site& site, mlir::Attribute scalar) {
  Value value{site.resultElement(), {}};
  appendLanes(site, scalar, value.lanes);
  return value;
}

Tensor encodeSparse(Site& site, mlir::SparseElementsAttr sparse, const Shape& shape) {
  const Value zero = zeroValue(site.graph(), site.resultElement());
  const auto values = sparse.getValues().getValues<mlir::Attribute>();
  auto coordinate = sparse.getIndices().value_begin<std::uint64_t>();
  std::map<std::uint64_t, Value> entries;
  for (std::int64_t number = 0; number < sparse.getIndices().getType().getDimSize(0); ++number) {
    std::uint64_t place = 0;
    for (std::int64_t size : sparse.getType().getShape())
      place = place * size + *coordinate++;
    entries.try_emplace(place, scalarOf(site, values[number]));
  }
  return site.run().define(zero.type, shape, [=, &run = site.run()](IndexRef index) {
    const Term number = run.radix().join(index, shape).value;
    Value value = zero;
    for (const auto& [place, entry] : entries)
      value = ite(eq(number, constantLike(number, place)), entry, value);
    return value;
  });
}

Tensor encodeDense(Site& site, mlir::DenseElementsAttr dense, const Shape& shape) {
  const auto values = dense.getValues<mlir::Attribute>();
  if (dense.isSplat())
    return splat(site.run(), shape, scalarOf(site, *values.begin()));
  if (staticCount(shape) != dense.size())
    site.refuse("of a scalable vector that is no splat");
  site.run().spend(dense.size());
  llvm::SmallVector<Lane> lanes;
  for (mlir::Attribute scalar : values)
    appendLanes(site, scalar, lanes);
  return fromLanes(site.run(), site.resultElement(), shape, lanes);
}

Tensors encodeConstant(Site& site) {
  const mlir::Attribute value = site.attribute("value");
  if (const auto dense = mlir::dyn_cast<mlir::DenseElementsAttr>(value))
    return {encodeDense(site, dense, site.resultShape())};
  if (const auto sparse = mlir::dyn_cast<mlir::SparseElementsAttr>(value))
    return {encodeSparse(site, sparse, site.resultShape())};
  return {scalarOf(site, value)};
}

Tensors encodePoison(Site& site) {
  const mlir::Attribute value = site.attribute("value");
  if (value && !site.hasKeyword("value", "#ub.poison"))
    site.refuse("of a partly poisoned value");
  return {splat(site.run(), site.resultShape(), poisonValue(site.graph(), site.resultElement()))};
}

constexpr OpRow rows[] = {
    {"arith.constant", encodeConstant},      {"complex.constant", encodeConstant},
    {"index.constant", encodeConstant},      {"ub.poison", encodePoison},
    {"index.bool.constant", encodeConstant},
};

} // namespace

OpTable constantOps() { return rows; }

} // namespace assay
