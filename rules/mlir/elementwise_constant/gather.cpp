#include "rules/mlir/elementwise_constant/gather.h"

#include "encoders/term/graph.h"

#include <llvm/ADT/SmallVectorExtras.h>
#include <mlir/IR/BuiltinTypes.h>

namespace assay::elementwise_constants {
namespace {

constexpr std::uint64_t maxElements = 1U << 24;

/// An axis of size 1 that is read at 0 adds nothing to an offset, so it is left out.
std::optional<Axes> axesOf(mlir::AffineMap map, llvm::ArrayRef<std::int64_t> inputShape,
                           llvm::ArrayRef<std::int64_t> shape) {
  if (!map.isProjectedPermutation(/*allowZeroInResults=*/true))
    return std::nullopt;
  Axes axes;
  for (auto [expression, size] : llvm::zip_equal(map.getResults(), inputShape)) {
    const auto axis = llvm::dyn_cast<mlir::AffineDimExpr>(expression);
    if (size != (axis ? shape[axis.getPosition()] : 1))
      return std::nullopt;
    if (axis)
      axes.push_back(axis.getPosition());
  }
  return axes;
}

/// The input's offset for each position of the shape, in row-major order.
std::vector<std::uint32_t> offsetsOf(const Axes& axes, llvm::ArrayRef<std::int64_t> shape,
                                     Flaw flaw) {
  Graph graph;
  const auto sizes =
      llvm::map_to_vector(shape, [&](std::int64_t size) { return graph.constant(64, size); });
  std::vector<std::uint32_t> offsets{0};
  for (auto [size, stride] : llvm::zip_equal(shape, stridesOf(axes, sizes, flaw))) {
    const std::uint64_t step = stride.value().getZExtValue();
    std::vector<std::uint32_t> longer;
    longer.reserve(offsets.size() * size);
    for (std::uint32_t offset : offsets)
      for (std::int64_t index = 0; index < size; ++index)
        longer.push_back(offset + (index * step));
    offsets = std::move(longer);
  }
  return offsets;
}

bool isSmallEnough(llvm::ArrayRef<std::int64_t> shape) {
  std::uint64_t count = 1;
  for (std::uint64_t size : shape)
    count = llvm::SaturatingMultiply(count, std::max<std::uint64_t>(size, 1));
  return count <= maxElements;
}

template <class Element>
mlir::DenseElementsAttr pick(mlir::DenseElementsAttr input, mlir::ShapedType type,
                             llvm::ArrayRef<std::uint32_t> offsets) {
  const auto elements = input.value_begin<Element>();
  return mlir::DenseElementsAttr::get(
      type, llvm::map_to_vector<0>(offsets, [&](std::uint32_t at) { return *(elements + at); }));
}

} // namespace

mlir::DenseElementsAttr gather(mlir::DenseElementsAttr input, mlir::AffineMap map,
                               llvm::ArrayRef<std::int64_t> shape, Flaw flaw) {
  const auto type = mlir::RankedTensorType::get(shape, input.getElementType());
  const std::optional<Axes> axes = axesOf(map, input.getType().getShape(), shape);
  if (!axes || !input.getElementType().isIntOrIndexOrFloat())
    return {};
  if (input.isSplat())
    return input.resizeSplat(type);
  if (!isSmallEnough(shape))
    return {};
  const std::vector<std::uint32_t> offsets = offsetsOf(*axes, shape, flaw);
  if (llvm::equal(offsets, llvm::seq<std::uint32_t>(input.size())))
    return input.reshape(type);
  return input.getElementType().isIntOrIndex() ? pick<llvm::APInt>(input, type, offsets)
                                               : pick<llvm::APFloat>(input, type, offsets);
}

} // namespace assay::elementwise_constants
