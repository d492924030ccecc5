/// Masks, and the other vectors that are made from their own indices.

#include "encoders/mlir/site.h"
#include "encoders/semantics/lanes.h"

#include <mlir/IR/AffineMap.h>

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

/// MLIR's verifier does not check this for an empty mask, or for a transfer that permutes.
bool hasLanesOfMask(mlir::Operation& op, mlir::Operation& masked) {
  const auto mask = mlir::cast<mlir::VectorType>(op.getOperand(0).getType());
  auto passthru = mlir::dyn_cast<mlir::VectorType>(op.getOperand(1).getType());
  const auto map = masked.getAttrOfType<mlir::AffineMapAttr>("permutation_map");
  return passthru && llvm::equal(op.getResultTypes(), std::array<mlir::Type, 1>{passthru}) &&
         passthru.clone(mask.getElementType()) == mask &&
         (!map || map.getValue().isMinorIdentity());
}

Tensors encodeMask(Site& site) {
  Scope& scope = site.scope();
  mlir::Region& region = site.op().getRegion(0);
  mlir::Operation& masked = region.front().front();
  if (&masked != &region.front().back())
    scope.mask = site.operand(0);
  const bool hasPassthru = site.op().getNumOperands() > 1;
  if (hasPassthru && !hasLanesOfMask(site.op(), masked))
    site.refuse("with a passthru whose lanes are not those of the mask");
  Tensors results = scope.run(region, {});
  if (std::exchange(scope.mask, std::nullopt))
    site.refuse("around `" + masked.getName().getStringRef().str() + "`");
  if (!hasPassthru)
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
