/// The operations that keep the elements in row-major order.

#include "encoders/mlir/site.h"
#include "encoders/semantics/tensor/moves.h"

namespace assay {
namespace {

Term countOf(Site& site, ShapeRef shape) {
  site.run().overflowsIf(site.run().radix().overflows(shape));
  return site.run().radix().count(shape);
}

/// How many axes of the side with more of them make each axis of the other.
llvm::SmallVector<unsigned> groupSizes(Site& site) {
  llvm::SmallVector<unsigned> sizes;
  for (auto group : site.attribute<mlir::ArrayAttr>("reassociation").getAsRange<mlir::ArrayAttr>())
    sizes.push_back(group.size());
  return sizes;
}

Tensors encodeCollapse(Site& site) {
  const Tensor& source = site.operand(0);
  ShapeRef rest = source.shape();
  Shape shape;
  std::vector<AxisGroup> groups;
  for (unsigned axes : groupSizes(site)) {
    shape.push_back(countOf(site, rest.take_front(axes)));
    groups.push_back({axes, 1});
    rest = rest.drop_front(axes);
  }
  if (groups.empty()) {
    site.sameSize(countOf(site, rest), site.constant(1));
    groups.push_back({source.rank(), 0});
  }
  return {reshape(site.run(), source, shape, groups)};
}

Tensors encodeExpand(Site& site) {
  Shape shape = site.indices("static_output_shape", site.op().getOperands().drop_front());
  site.requireSizes(shape);
  for (auto [size, stated] :
       llvm::zip_equal(shape, site.context().shapeOf(site.op().getResult(0).getType())))
    size = stated ? site.sameSize(size, stated) : size;
  ShapeRef rest = shape;
  std::vector<AxisGroup> groups;
  for (auto [axes, size] : llvm::zip_equal(groupSizes(site), site.operand(0).shape())) {
    site.sameSize(countOf(site, rest.take_front(axes)), size);
    groups.push_back({1, axes});
    rest = rest.drop_front(axes);
  }
  return {reshape(site.run(), site.operand(0), shape, groups)};
}

Tensors encodeReshape(Site& site) {
  const Tensor& source = site.operand(0);
  const Tensor& sizes = site.operand(1);
  if (!isSmall(sizes.shape()))
    site.refuse("to a rank that is not known");
  Shape shape;
  for (Lane lane : lanesOf(sizes)) {
    site.undefinedIf(lane.poison, "has a size that is poison");
    shape.push_back(signExtendOrTruncate(lane.bits, indexBits));
  }
  site.requireSizes(shape);
  site.sameSize(countOf(site, source.shape()), countOf(site, shape));
  return {reshape(site.run(), source, shape)};
}

Tensors encodeShapeCast(Site& site) {
  return {reshape(site.run(), site.operand(0), site.resultShape())};
}

constexpr OpRow rows[] = {
    {"tensor.collapse_shape", encodeCollapse},
    {"tensor.expand_shape", encodeExpand},
    {"tensor.reshape", encodeReshape},
    {"vector.shape_cast", encodeShapeCast},
};

} // namespace

OpTable reshapeOps() { return rows; }

} // namespace assay
