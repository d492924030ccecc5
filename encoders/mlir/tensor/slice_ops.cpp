/// The operations of `tensor` that cut, join and pad.

#include "encoders/mlir/tensor/regions.h"
#include "encoders/semantics/tensor/moves.h"

namespace assay {
namespace {

/// The offsets, sizes and strides are three groups of operands, from `first` on.
Window windowInto(Site& site, const Tensor& whole, unsigned first) {
  Window window{site.indices("static_offsets", site.segment(first)),
                site.indices("static_sizes", site.segment(first + 1)),
                site.indices("static_strides", site.segment(first + 2))};
  site.undefinedIf(~window.fitsIn(site.graph(), whole.shape()), "is out of bounds");
  return window;
}

/// The axes of the window that the type of the slice has. The others have size 1, so it does not
/// matter which of several neighbours is left out.
llvm::SmallVector<std::int64_t> keptAxes(Site& site, mlir::Value slice) {
  const llvm::ArrayRef<std::int64_t> shape =
      mlir::cast<mlir::ShapedType>(slice.getType()).getShape();
  const llvm::SmallVector<std::int64_t> sizes = site.integers("static_sizes");
  llvm::SmallVector<std::int64_t> kept;
  for (auto [axis, size] : llvm::enumerate(sizes))
    if (kept.size() < shape.size() &&
        (size != 1 || shape[kept.size()] == 1 || sizes.size() - axis == shape.size() - kept.size()))
      kept.push_back(axis);
  return kept;
}

Tensors encodeExtractSlice(Site& site) {
  const Window window = windowInto(site, site.operand(0), 1);
  const Tensor part = slice(site.run(), site.operand(0), window);
  Shape shape;
  llvm::SmallVector<std::int64_t> axes(part.rank(), noAxis);
  for (std::int64_t axis : keptAxes(site, site.op().getResult(0))) {
    axes[axis] = shape.size();
    shape.push_back(window.sizes[axis]);
  }
  return {rearrange(site.run(), part, shape, axes)};
}

Tensors encodeInsertSlice(Site& site) {
  const Tensor& whole = site.operand(1);
  Window window = windowInto(site, whole, 2);
  const llvm::SmallVector<std::int64_t> kept = keptAxes(site, site.op().getOperand(0));
  for (auto [axis, size] : llvm::zip_equal(kept, site.operand(0).shape()))
    window.sizes[axis] = site.sameSize(window.sizes[axis], size);
  for (auto [size, stride] : llvm::zip_equal(window.sizes, window.strides))
    site.undefinedIf(eq(stride, site.constant(0)) & ult(site.constant(1), size),
                     "writes an element twice");
  return {insertSlice(site.run(), rearrange(site.run(), site.operand(0), window.sizes, kept), whole,
                      window)};
}

Tensors encodeConcat(Site& site) {
  const unsigned joined = site.integer("dim");
  Tensors parts = site.scope()[site.op().getOperands()];
  Shape shape(parts.front().shape());
  for (const Tensor& part : parts) {
    shape[joined] = part.shape()[joined];
    shape = site.sameShape(shape, part.shape());
  }
  for (Tensor& part : parts) {
    shape[joined] = part.shape()[joined];
    part = part.withShape(shape);
  }
  return {concatenate(site.run(), parts, joined)};
}

Tensors encodePad(Site& site) {
  site.attribute("nofold");
  const Tensor& source = site.operand(0);
  const Shape low = site.indices("static_low", site.segment(1));
  const Shape high = site.indices("static_high", site.segment(2));
  site.requireSizes(low);
  site.requireSizes(high);
  Shape shape;
  for (auto [before, size, after] : llvm::zip_equal(low, source.shape(), high)) {
    const Term end = plus(before, size);
    shape.push_back(plus(end, after));
    if (shape.back() != size)
      site.run().overflowsIf(signBit(end) | signBit(shape.back()));
  }
  const Window window = Window::contiguous(low, Shape(source.shape()));
  const auto padding = [&run = site.run(), region = ElementRegion(site), window,
                        shape](IndexRef index, llvm::ArrayRef<Value>) {
    const Guard outside(run.execution(), ~window.locate(run.graph(), shape, index).second);
    return region.runAt(index);
  };
  return {insertSlice(site.run(), source, compute(site.run(), source.element(), shape, {}, padding),
                      window)};
}

Tensors encodeGather(Site& site) {
  if (site.attribute("unique"))
    site.refuse("with attribute `unique`");
  const Tensor source = site.operand(0);
  const Tensor places = site.operand(1);
  const llvm::SmallVector<std::int64_t> gathered = site.integers("gather_dims");
  const unsigned leading = places.rank() - 1;
  const bool keepsRank = mlir::cast<mlir::ShapedType>(site.op().getResult(0).getType()).getRank() ==
                         leading + source.rank();
  Shape shape(places.shape().drop_back());
  for (auto [axis, size] : llvm::enumerate(source.shape()))
    if (const bool isGathered = llvm::is_contained(gathered, axis); keepsRank || !isGathered)
      shape.push_back(isGathered ? site.constant(1) : size);

  const auto read = [=, &run = site.run(), name = site.name()](IndexRef index,
                                                               llvm::ArrayRef<Value>) {
    Index place;
    const Coordinate* next = index.begin() + leading;
    for (auto [axis, size] : llvm::enumerate(source.shape())) {
      const auto* found = llvm::find(gathered, axis);
      if (found == gathered.end()) {
        place.push_back(*next++);
        continue;
      }
      next += keepsRank ? 1 : 0;
      Index entry(index.take_front(leading));
      entry.emplace_back(indexConstant(run.graph(), found - gathered.begin()));
      const Lane lane = places.at(entry).lanes.front();
      place.emplace_back(signExtendOrTruncate(lane.bits, indexBits));
      run.execution().undefinedIf(lane.poison | ule(size, place.back().value),
                                  name + " is out of bounds");
    }
    return source.at(place);
  };
  return {compute(site.run(), source.element(), shape, {}, read)};
}

constexpr OpRow rows[] = {
    {"tensor.extract_slice", encodeExtractSlice},
    {"tensor.insert_slice", encodeInsertSlice},
    {"tensor.concat", encodeConcat},
    {"tensor.pad", encodePad},
    {"tensor.gather", encodeGather},
};

} // namespace

OpTable sliceOps() { return rows; }

} // namespace assay
