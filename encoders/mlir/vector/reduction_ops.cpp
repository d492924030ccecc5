/// The operations of `vector` that combine elements. A lane that is masked off is skipped.

#include "encoders/mlir/linalg/loop_nest.h"
#include "encoders/mlir/vector/combiner.h"
#include "encoders/semantics/lanes.h"
#include "encoders/semantics/tensor/moves.h"

namespace assay {
namespace {

using Values = llvm::ArrayRef<Value>;

/// Runs a nest whose last operand is its output, under the mask around the operation if it has one.
Tensors accumulate(Site& site, std::vector<LoopNest::Operand> operands,
                   std::function<Value(Values)> step) {
  const std::optional<Tensor> mask = std::exchange(site.scope().mask, std::nullopt);
  if (mask)
    operands.insert(operands.begin(), {*mask, mlir::AffineMap::getMultiDimIdentityMap(
                                                  mask->rank(), site.op().getContext())});
  const auto body = [step = std::move(step), isMasked = mask.has_value()](IndexRef, Values in) {
    return llvm::SmallVector<Value>{isMasked ? select(in.front(), step(in.drop_front()), in.back())
                                             : step(in)};
  };
  return runNest(site, {std::move(operands), 1, body});
}

Tensors reduceAxes(Site& site, const Combiner& combine, const Tensor& source, const Tensor& initial,
                   llvm::ArrayRef<std::int64_t> axes) {
  const auto all = mlir::AffineMap::getMultiDimIdentityMap(source.rank(), site.op().getContext());
  return accumulate(site, {{source, all}, {initial, all.dropResults(axes)}},
                    [combine](Values in) { return combine(in[1], in[0]); });
}

/// `first`, if there is one, and then the elements of a vector of rank 1.
Value reduceVector(Site& site, const Combiner& combine, const std::optional<Value>& first,
                   const Tensor& vector) {
  if (staticCount(vector.shape())) {
    llvm::SmallVector<Lane, 1> lanes = lanesOf(vector);
    if (first)
      lanes.insert(lanes.begin(), first->lanes.front());
    return combine(lanes);
  }
  if (first)
    return reduceAxes(site, combine, vector, *first, 0)[0].scalar();
  const Term one = site.constant(1);
  const Tensor rest =
      slice(site.run(), vector, Window::contiguous({one}, {vector.shape()[0] - one}));
  return reduceAxes(site, combine, rest, vector.at(Coordinate(zeroLike(one))), 0)[0].scalar();
}

/// Where the order does not show, it is that of the lowering to LLVM IR, which eases that proof.
Tensors encodeReduction(Site& site) {
  const Combiner combine(site, /*isUnordered=*/false);
  const Tensor source = withLeadingAxes(site.run(), site.operand(0), 1);
  std::optional<Value> given;
  if (site.op().getNumOperands() > 1)
    given = site.operand(1).scalar();
  if (site.scope().mask && source.element().kind() != Type::Kind::Float)
    return reduceAxes(site, combine, source, given.value_or(combine.neutral()), 0);
  if (const std::optional<Tensor> mask = std::exchange(site.scope().mask, std::nullopt))
    return {reduceVector(site, combine, given.value_or(combine.neutral()),
                         mapElements(site.run(), source.element(), Shape(source.shape()),
                                     {*mask, source, combine.neutral()},
                                     [](Values in) { return select(in[0], in[1], in[2]); }))};
  if (!given || combine.rounds())
    return {reduceVector(site, combine, given, source)};
  return {combine(reduceVector(site, combine, std::nullopt, source), *given)};
}

Tensors encodeMultiReduction(Site& site) {
  llvm::SmallVector<std::int64_t> axes = site.integers("reduction_dims");
  llvm::sort(axes);
  return reduceAxes(site, Combiner(site, /*isUnordered=*/true), site.operand(0), site.operand(1),
                    axes);
}

Tensors encodeContract(Site& site) {
  site.attribute("iterator_types");
  const Type result = site.resultElement();
  std::vector<LoopNest::Operand> operands;
  for (auto [number, map] : llvm::enumerate(site.attribute<mlir::ArrayAttr>("indexing_maps")
                                                .getAsValueRange<mlir::AffineMapAttr>())) {
    const Type& element =
        operands.emplace_back(LoopNest::Operand{site.operand(number), map}).tensor.element();
    if (element.kind() != result.kind() || element.width() > result.width())
      site.refuse("with an operand that cannot be promoted to its result");
  }
  return accumulate(site, operands, [combine = Combiner(site, /*isUnordered=*/true)](Values in) {
    return combine(in[2], combine.multiply(combine.promoted(in[0]), combine.promoted(in[1])));
  });
}

Tensors encodeOuterProduct(Site& site) {
  TensorRun& run = site.run();
  const Shape shape = site.resultShape();
  const auto all = mlir::AffineMap::getMultiDimIdentityMap(shape.size(), site.op().getContext());
  const bool accumulates = site.op().getNumOperands() > 2;
  const Tensor initial = accumulates ? site.operand(2) : run.arbitrary(site.resultElement(), shape);
  return accumulate(site,
                    {{site.operand(0), all.getMajorSubMap(1)},
                     {site.operand(1), all.dropResult(0)},
                     {initial, all, accumulates || site.scope().mask}},
                    [combine = Combiner(site, /*isUnordered=*/false), accumulates](Values in) {
                      return accumulates ? combine.fused(in[0], in[1], in[2])
                                         : combine.multiply(in[0], in[1]);
                    });
}

Tensors encodeScan(Site& site) {
  TensorRun& run = site.run();
  const Combiner combine(site, /*isUnordered=*/false);
  const Tensor source = site.operand(0);
  const unsigned axis = site.integer("reduction_dim");
  const bool isInclusive = site.attribute<mlir::BoolAttr>("inclusive").getValue();
  if (!isSmall(source.shape()[axis]))
    site.refuse("along a long or scalable axis");
  Shape rowShape(source.shape());
  rowShape.erase(rowShape.begin() + axis);
  site.sameShape(rowShape, site.operand(1).shape());
  const auto row = [&](std::size_t number) {
    return run.define(source.element(), rowShape, [=, at = site.constant(number)](IndexRef index) {
      Index place(index);
      place.insert(place.begin() + axis, at);
      return source.at(place);
    });
  };
  Tensors rows{isInclusive ? row(0) : site.operand(1)};
  while (rows.size() < *staticCount(source.shape()[axis]))
    rows.push_back(mapElements(run, source.element(), rowShape,
                               {rows.back(), row(rows.size() - (isInclusive ? 0 : 1))},
                               [combine](Values in) { return combine(in[0], in[1]); }));
  const auto read = [=](IndexRef index) {
    Index place(index);
    place.erase(place.begin() + axis);
    return pick(index[axis].value, rows.size(),
                [&](std::uint64_t number) { return rows[number].at(place); });
  };
  return {run.define(source.element(), Shape(source.shape()), read), rows.back()};
}

constexpr OpRow rows[] = {
    {"vector.reduction", encodeReduction}, {"vector.multi_reduction", encodeMultiReduction},
    {"vector.contract", encodeContract},   {"vector.outerproduct", encodeOuterProduct},
    {"vector.scan", encodeScan},
};

} // namespace

OpTable vectorReductionOps() { return rows; }

} // namespace assay
