#include "encoders/mlir/affine/expressions.h"
#include "encoders/mlir/linalg/loop_nest.h"

namespace assay {
namespace {

Term leaves(Graph& graph, mlir::AffineExpr expression, ShapeRef point, Term size) {
  const AffineValue place = evaluate(graph, expression, point);
  return place.overflows | place.dividesBadly | ule(size, place.value);
}

/// A linear expression is least and greatest at two corners.
void requireInside(Site& site, mlir::AffineExpr expression, ShapeRef loops, Term size) {
  Graph& graph = site.graph();
  if (!isLinear(expression))
    return site.run().checkEverywhere(loops, [&](IndexRef point) {
      site.undefinedIf(leaves(graph, expression, valuesOf(point), size), "is out of bounds");
    });
  const Shape origin(loops.size(), site.constant(0));
  Shape least = origin;
  Shape greatest = origin;
  for (auto [loop, trips, slope] :
       llvm::enumerate(loops, slopesOf(graph, expression, loops.size())))
    (slope < 0 ? least : greatest)[loop] = trips - site.constant(1);
  site.undefinedIf(
      contains(graph, loops, indexFrom(origin)) &
          (leaves(graph, expression, least, size) | leaves(graph, expression, greatest, size)),
      "is out of bounds");
}

} // namespace

Shape loopSizes(Site& site, llvm::ArrayRef<LoopNest::Operand> operands) {
  Shape loops(operands.front().map.getNumDims());
  for (const LoopNest::Operand& operand : operands) {
    if (operand.map.getNumSymbols() > 0 || operand.map.getNumResults() != operand.tensor.rank())
      site.refuse("with symbols in a map, or with elements that are no scalars");
    for (auto [result, size] : llvm::zip_equal(operand.map.getResults(), operand.tensor.shape()))
      if (const auto loop = mlir::dyn_cast<mlir::AffineDimExpr>(result)) {
        Term& known = loops[loop.getPosition()];
        known = known ? site.sameSize(known, size) : size;
      }
  }
  if (llvm::is_contained(loops, Term()))
    site.refuse("with a loop whose size no operand gives");
  for (const LoopNest::Operand& operand : operands)
    for (auto [result, size] : llvm::zip_equal(operand.map.getResults(), operand.tensor.shape()))
      if (!mlir::isa<mlir::AffineDimExpr>(result))
        requireInside(site, result, loops, size);
  return loops;
}

} // namespace assay
