/// Masks, and the other vectors that are made from their own indices.

#include "encoders/mlir/site.h"
#include "encoders/semantics/lanes.h"

namespace assay {
namespace {

/// True below the bounds, which are signed. A vector of rank 0 has one bound too.
Tensors maskBelow(Site& site, const Shape& bounds, Term poison) {
  const auto isSet = [=, zero = site.constant(0)](IndexRef index) {
    Term set = poison.graph().boolean(true);
    for (auto [axis, bound] : llvm::enumerate(bounds))
      set &= slt(index.empty() ? zero : index[axis].value, bound);
    return Value{Type::integer(1), {{set, poison}}};
  };
  return {site.run().define(Type::integer(1), site.resultShape(), isSet)};
}

Tensors encodeCreateMask(Site& site) {
  Shape bounds;
  Term poison = site.graph().boolean(false);
  for (const Tensor& operand : site.scope()[site.op().getOperands()]) {
    const Lane lane = operand.scalar().lanes.front();
    bounds.push_back(signExtendOrTruncate(lane.bits, indexBits));
    poison |= lane.poison;
  }
  return maskBelow(site, bounds, poison);
}

Tensors encodeConstantMask(Site& site) {
  Shape bounds = constantShape(site.graph(), site.integers("mask_dim_sizes"));
  const auto type = mlir::cast<mlir::VectorType>(site.op().getResult(0).getType());
  for (auto [bound, isScalable] : llvm::zip(bounds, type.getScalableDims()))
    if (isScalable)
      bound = site.run().radix().count({bound, site.context().vscale()});
  return maskBelow(site, bounds, site.graph().boolean(false));
}

Tensors encodeMask(Site& site) {
  Scope& scope = site.scope();
  mlir::Region& region = site.op().getRegion(0);
  if (mlir::Operation& masked = region.front().front(); &masked != &region.front().back())
    scope.mask = site.operand(0);
  Tensors results = scope.run(region, {});
  if (std::exchange(scope.mask, std::nullopt))
    site.refuse("around `" + region.front().front().getName().getStringRef().str() + "`");
  if (site.op().getNumOperands() == 1)
    return results;
  return {mapElements(site.run(), site.resultElement(), site.resultShape(),
                      {site.operand(0), results.front(), site.operand(1)},
                      [](llvm::ArrayRef<Value> in) { return select(in[0], in[1], in[2]); })};
}

Tensors encodeStep(Site& site) {
  return {site.run().define(site.resultElement(), site.resultShape(),
                            [&context = site.context()](IndexRef index) {
                              return context.indexValue(index.front().value);
                            })};
}

Tensors encodeVscale(Site& site) { return {site.context().indexValue(site.context().vscale())}; }

constexpr OpRow rows[] = {
    {"vector.create_mask", encodeCreateMask},
    {"vector.constant_mask", encodeConstantMask},
    {"vector.mask", encodeMask},
    {"vector.step", encodeStep},
    {"vector.vscale", encodeVscale},
};

} // namespace

OpTable maskOps() { return rows; }

} // namespace assay
