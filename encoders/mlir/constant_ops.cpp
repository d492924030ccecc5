#include "encoders/mlir/site.h"
#include "encoders/semantics/tensor/moves.h"

namespace assay {
namespace {

std::optional<llvm::APInt> bitsOf(mlir::Attribute scalar) {
  if (const auto integer = mlir::dyn_cast<mlir::IntegerAttr>(scalar))
    return integer.getValue();
  if (const auto number = mlir::dyn_cast<mlir::FloatAttr>(scalar))
    return number.getValue().bitcastToAPInt();
  return std::nullopt;
}

/// A complex constant is an array of its parts.
Value scalarOf(Site& site, mlir::Attribute scalar) {
  Value value{site.resultElement(), {}};
  const auto array = mlir::dyn_cast<mlir::ArrayAttr>(scalar);
  for (mlir::Attribute part : array ? array.getValue() : llvm::ArrayRef(scalar)) {
    const std::optional<llvm::APInt> bits = bitsOf(part);
    if (!bits)
      site.refuse("of this kind of attribute");
    value.lanes.push_back(
        definedLane(site.graph().constant(bits->zextOrTrunc(value.type.laneType(0).width()))));
  }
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

/// The bits of each lane, in row-major order.
void forEachLane(mlir::DenseElementsAttr dense,
                 llvm::function_ref<void(const llvm::APInt&)> visit) {
  const auto visitFloat = [&](const llvm::APFloat& number) { visit(number.bitcastToAPInt()); };
  if (const auto integers = dense.tryGetValues<llvm::APInt>(); mlir::succeeded(integers))
    llvm::for_each(*integers, visit);
  else if (const auto floats = dense.tryGetValues<llvm::APFloat>(); mlir::succeeded(floats))
    llvm::for_each(*floats, visitFloat);
  else
    for (mlir::Attribute pair : dense.getValues<mlir::Attribute>())
      for (mlir::Attribute part : mlir::cast<mlir::ArrayAttr>(pair))
        visit(bitsOf(part).value());
}

/// A large constant is one term for each lane of its elements, however many those are.
Tensor encodeTables(Site& site, mlir::DenseElementsAttr dense, const Shape& shape) {
  const Type element = site.resultElement();
  const unsigned width = element.laneType(0).width();
  std::vector<std::vector<std::uint64_t>> columns(element.laneCount());
  std::size_t lane = 0;
  forEachLane(dense, [&](const llvm::APInt& bits) {
    columns[lane].push_back(bits.zextOrTrunc(width).getZExtValue());
    lane = lane + 1 == columns.size() ? 0 : lane + 1;
  });
  llvm::SmallVector<FunctionSymbol, 2> tables;
  for (std::vector<std::uint64_t>& column : columns)
    tables.push_back(site.graph().table(width, std::move(column)));
  return site.run().define(element, shape, [=, &run = site.run()](IndexRef index) {
    const Term number = run.radix().join(index, shape).value;
    Value value{element, {}};
    for (FunctionSymbol table : tables)
      value.lanes.push_back(definedLane(run.graph().apply(table, number)));
    return value;
  });
}

Tensor encodeDense(Site& site, mlir::DenseElementsAttr dense, const Shape& shape) {
  if (dense.isSplat())
    return splat(site.run(), shape, scalarOf(site, dense.getSplatValue<mlir::Attribute>()));
  if (mlir::isa<mlir::VectorType>(dense.getType()) &&
      mlir::cast<mlir::VectorType>(dense.getType()).isScalable())
    site.refuse("of a scalable vector that is no splat");
  const unsigned width = site.resultElement().laneType(0).width();
  if (!isSmall(shape) && width <= 64)
    return encodeTables(site, dense, shape);
  site.run().spend(dense.size());
  llvm::SmallVector<Lane> lanes;
  forEachLane(dense, [&](const llvm::APInt& bits) {
    lanes.push_back(definedLane(site.graph().constant(bits.zextOrTrunc(width))));
  });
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
