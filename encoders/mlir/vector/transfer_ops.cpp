/// Moving vectors out of tensors and into them.

#include "encoders/mlir/site.h"
#include "encoders/semantics/lanes.h"
#include "encoders/semantics/tensor/moves.h"

#include <mlir/IR/AffineMap.h>

namespace assay {
namespace {

/// The part of a tensor that a transfer covers. It may reach past the tensor's end.
struct Transfer {
  Window window;
  /// For each axis of the tensor, the vector's that runs along it, or noAxis.
  llvm::SmallVector<std::int64_t> along;
  /// In the shape of the window.
  std::optional<Tensor> mask;
};

/// A mask has the axes of the tensor that the vector runs along, in the tensor's order.
std::optional<Tensor> maskOf(Site& site, const Transfer& transfer, mlir::ValueRange operand) {
  std::optional<Tensor> mask = std::exchange(site.scope().mask, std::nullopt);
  if (mask && !operand.empty())
    site.refuse("with two masks");
  if (!operand.empty())
    mask = site.scope()[operand.front()];
  if (!mask)
    return mask;
  llvm::SmallVector<std::int64_t> axes;
  for (auto [axis, along] : llvm::enumerate(transfer.along))
    if (along != noAxis)
      axes.push_back(axis);
  axes.resize(mask->rank(), noAxis);
  return rearrange(site.run(), *mask, transfer.window.sizes, axes);
}

Transfer transferOf(Site& site, const Tensor& tensor, ShapeRef vector, mlir::ValueRange indices,
                    mlir::ValueRange mask) {
  Graph& graph = site.graph();
  Transfer transfer{
      Window::contiguous(site.indices(indices), Shape(tensor.rank(), site.constant(1))),
      llvm::SmallVector<std::int64_t>(tensor.rank(), noAxis),
      {}};
  Window& window = transfer.window;
  const auto promises = site.attribute<mlir::ArrayAttr>("in_bounds");
  const mlir::AffineMap map = site.attribute<mlir::AffineMapAttr>("permutation_map").getValue();
  for (auto [axis, result] : llvm::enumerate(map.getResults()))
    if (const auto dimension = mlir::dyn_cast<mlir::AffineDimExpr>(result)) {
      transfer.along[dimension.getPosition()] = axis;
      window.sizes[dimension.getPosition()] = vector[axis];
    }
  transfer.mask = maskOf(site, transfer, mask);

  llvm::SmallVector<unsigned> promisedIfActive;
  for (auto [axis, along, offset, size, limit] :
       llvm::enumerate(transfer.along, window.offsets, window.sizes, tensor.shape())) {
    const bool isPromised =
        along == noAxis || mlir::cast<mlir::BoolAttr>(promises[along]).getValue();
    if (isPromised && along != noAxis && transfer.mask)
      promisedIfActive.push_back(axis);
    site.undefinedIf(isPromised && (along == noAxis || !transfer.mask)
                         ? ~Window::contiguous({offset}, {size}).fitsIn(graph, limit)
                         : signBit(offset),
                     "is out of bounds");
  }
  if (!promisedIfActive.empty())
    site.run().checkEverywhere(window.sizes, [&](IndexRef index) {
      const Lane active = transfer.mask->at(index).lanes.front();
      for (unsigned axis : promisedIfActive)
        site.undefinedIf(
            (active.bits | active.poison) &
                ule(tensor.shape()[axis], plus(window.offsets[axis], index[axis].value)),
            "is out of bounds");
    });
  return transfer;
}

/// MLIR's verifier asks only that the bits of a row be a multiple of those of an element.
void requireElements(Site& site, const Tensor& tensor, const Type& element) {
  if (tensor.element() != element)
    site.refuse("between different types of elements");
}

Tensors encodeRead(Site& site) {
  requireElements(site, site.operand(0), site.resultElement());
  TensorRun& run = site.run();
  const Tensor tensor = site.operand(0);
  const Shape shape = site.resultShape();
  const Transfer transfer = transferOf(site, tensor, shape, site.segment(1), site.segment(3));
  const Tensor padding = site.scope()[site.segment(2).front()];
  const Tensor part = slice(run, tensor, transfer.window);
  const auto read = [=, &graph = site.graph()](IndexRef index) {
    Index place;
    for (auto [offset, coordinate] : llvm::zip_equal(transfer.window.offsets, index))
      place.emplace_back(plus(offset, coordinate.value));
    const Value value =
        ite(contains(graph, tensor.shape(), place), part.take(index), padding.scalar());
    return transfer.mask ? select(transfer.mask->take(index), value, padding.scalar()) : value;
  };
  return {rearrange(run, run.define(tensor.element(), transfer.window.sizes, read), shape,
                    transfer.along)};
}

Tensors encodeWrite(Site& site) {
  requireElements(site, site.operand(0), site.resultElement());
  TensorRun& run = site.run();
  const Tensor& vector = site.operand(0);
  const Tensor tensor = site.operand(1);
  const Transfer transfer =
      transferOf(site, tensor, vector.shape(), site.segment(2), site.segment(3));
  llvm::SmallVector<std::int64_t> axes(vector.rank(), noAxis);
  for (auto [axis, along] : llvm::enumerate(transfer.along))
    if (along != noAxis)
      axes[along] = axis;
  const Tensor part = rearrange(run, vector, transfer.window.sizes, axes);
  const auto read = [=, &graph = site.graph()](IndexRef index) {
    const auto [local, inside] = transfer.window.locate(graph, tensor.shape(), index);
    if (inside.isZero())
      return tensor.take(index);
    if (inside.isAllOnes() && !transfer.mask)
      return part.take(local);
    const Value old = tensor.take(index);
    const Value written = part.takeAsPart(local);
    return ite(inside,
               transfer.mask ? select(transfer.mask->takeAsPart(local), written, old) : written,
               old);
  };
  return {run.define(tensor.element(), Shape(tensor.shape()), read)};
}

Tensors encodeGather(Site& site) {
  const mlir::ValueRange operands = site.op().getOperands();
  const Tensor& tensor = site.operand(0);
  const Shape offsets = site.indices(operands.drop_front().drop_back(3));
  Tensors lanes = site.scope()[operands.take_back(3)];
  if (std::optional<Tensor> mask = std::exchange(site.scope().mask, std::nullopt))
    lanes.push_back(*mask);
  for (const Tensor& operand : lanes)
    site.sameShape(operand.shape(), site.resultShape());
  if (offsets.empty())
    site.refuse("from a tensor of rank 0");
  const auto read = [=, &run = site.run(), name = site.name()](llvm::ArrayRef<Value> in) {
    const Lane step = in[0].lanes.front();
    Value active = in[1];
    if (in.size() > 3)
      active = select(in[3], active, in[3]);
    Index place = indexFrom(offsets);
    place.back() = plus(offsets.back(), signExtendOrTruncate(step.bits, indexBits));
    run.execution().undefinedIf(active.lanes[0].poison, name + " has a mask that is poison");
    run.execution().undefinedIf(active.lanes[0].bits &
                                    (step.poison | ~contains(run.graph(), tensor.shape(), place)),
                                name + " is out of bounds");
    return select(active, tensor.at(place), in[2]);
  };
  return {mapElements(site.run(), tensor.element(), site.resultShape(), lanes, read)};
}

constexpr OpRow rows[] = {
    {"vector.transfer_read", encodeRead},
    {"vector.transfer_write", encodeWrite},
    {"vector.gather", encodeGather},
};

} // namespace

OpTable transferOps() { return rows; }

} // namespace assay
