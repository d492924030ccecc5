/// The operations of `vector` that move elements.

#include "encoders/mlir/site.h"
#include "encoders/semantics/lanes.h"
#include "encoders/semantics/tensor/moves.h"

#include <numeric>

namespace assay {
namespace {

/// The leading coordinates of an `extract` or `insert`, and when they make its result poison.
std::pair<Shape, Term> positionIn(Site& site, const Tensor& vector, unsigned firstOperand) {
  Shape position;
  Term poison = site.graph().boolean(false);
  for (auto [number, size] : llvm::zip(site.integers("static_position"), vector.shape())) {
    const Lane lane = mlir::ShapedType::isDynamic(number)
                          ? site.operand(firstOperand++).scalar().lanes.front()
                          : definedLane(site.constant(number));
    position.push_back(signExtendOrTruncate(lane.bits, indexBits));
    poison |= lane.poison | ule(size, position.back());
  }
  return {position, poison};
}

Tensors encodeExtract(Site& site) {
  const Tensor source = site.operand(0);
  const auto [position, poison] = positionIn(site, source, 1);
  const auto read = [=](IndexRef rest) {
    Index index = indexFrom(position);
    llvm::append_range(index, rest);
    return poisonIf(poison, source.take(index));
  };
  const Shape shape(source.shape().drop_front(position.size()));
  const Tensor part = site.run().define(source.element(), shape, read);
  // The result may also be a vector of one element where the position names a scalar.
  const Shape stated = site.resultShape();
  return {stated.empty() ? Tensor(part.scalar()) : reshape(site.run(), part, stated)};
}

Tensors encodeInsert(Site& site) {
  const Tensor& whole = site.operand(1);
  const auto [position, poison] = positionIn(site, whole, 2);
  const Shape shape(whole.shape().drop_front(position.size()));
  const Tensor part = shape.size() == site.operand(0).rank()
                          ? site.operand(0)
                          : reshape(site.run(), site.operand(0), shape);
  site.sameShape(part.shape(), shape);
  return {poisonIf(site.run(), poison, insertAt(site.run(), part, whole, position))};
}

Tensors encodeBroadcast(Site& site) {
  const Tensor& source = site.operand(0);
  const Shape shape = site.resultShape();
  llvm::SmallVector<std::int64_t> axes;
  for (auto [axis, size] : llvm::enumerate(source.shape()))
    axes.push_back(staticCount(size) == 1U ? noAxis : shape.size() - source.rank() + axis);
  return {rearrange(site.run(), source, shape, axes)};
}

Tensors encodeTranspose(Site& site) {
  return {transpose(site.run(), site.operand(0), site.integers("permutation"))};
}

/// A vector of rank 0 counts as one of size 1.
Tensor withAnAxis(Site& site, unsigned operand) {
  const Tensor& vector = site.operand(operand);
  return vector.rank() > 0 ? vector : reshape(site.run(), vector, {site.constant(1)});
}

Tensors encodeShuffle(Site& site) {
  const Tensor both = concatenate(site.run(), {withAnAxis(site, 0), withAnAxis(site, 1)}, 0);
  const auto read = [both, mask = site.integers("mask"), &graph = site.graph()](IndexRef index) {
    return pick(index.front().value, mask.size(), [&](std::uint64_t entry) {
      Index place(index);
      place.front() = indexConstant(graph, mask[entry]);
      return mask[entry] < 0 ? poisonValue(graph, both.element()) : both.at(place);
    });
  };
  return {site.run().define(both.element(), site.resultShape(), read)};
}

Tensors encodeInterleave(Site& site) {
  const Tensors parts{withAnAxis(site, 0), withAnAxis(site, 1)};
  Shape shape(parts.front().shape());
  shape.push_back(site.constant(2));
  const Tensor pairs = site.run().define(site.resultElement(), shape, [parts](IndexRef index) {
    return pick(index.back().value, 2,
                [&](std::uint64_t part) { return parts[part].takeAsPart(index.drop_back()); });
  });
  return {regroupLastAxes(site.run(), pairs, 2, site.resultShape().back())};
}

Tensors encodeDeinterleave(Site& site) {
  const Shape shape = site.resultShape();
  const Tensor pairs =
      regroupLastAxes(site.run(), site.operand(0), 1, {shape.back(), site.constant(2)});
  Tensors parts;
  for (const Term part : {site.constant(0), site.constant(1)})
    parts.push_back(site.run().define(pairs.element(), shape, [=](IndexRef index) {
      Index place(index);
      place.emplace_back(part);
      return pairs.take(place);
    }));
  return parts;
}

/// The last axis is cut into the shortest runs of bits that hold whole elements of both types.
Tensors encodeBitcast(Site& site) {
  const Type from = site.operand(0).element();
  const Type to = site.resultElement();
  if (from.width() == to.width())
    return site.elementwise(
        [to](llvm::ArrayRef<Value> in) { return bitcast(in[0], to, ByteOrder::Little); });
  site.requireLittleEndian();
  const unsigned bits = std::lcm(from.width(), to.width());
  const Type before = Type::vector(bits / from.width(), from);
  const Type after = Type::vector(bits / to.width(), to);
  const auto inBits = [&](Shape shape, const Type& element) {
    shape.back() = site.run().radix().count({shape.back(), site.constant(element.width())});
    return shape;
  };
  site.sameShape(inBits(Shape(site.operand(0).shape()), from), inBits(site.resultShape(), to));
  const auto read = [=, source = site.operand(0)](IndexRef index) {
    const Term last = index.back().value;
    const Term count = constantLike(last, after.laneCount());
    const Term start = times(udiv(last, count), constantLike(last, before.laneCount()));
    Value run{before, {}};
    Index place(index);
    for (unsigned lane = 0; lane < before.laneCount(); ++lane) {
      place.back() = plus(start, constantLike(last, lane));
      run.lanes.append(source.at(place).lanes);
    }
    const Value cast = bitcast(run, after, ByteOrder::Little);
    return pick(urem(last, count), after.laneCount(),
                [&](std::uint64_t lane) { return extractLanes(cast, lane, to); });
  };
  return {site.run().define(to, site.resultShape(), read)};
}

/// The verifier allows no stride but 1.
Window windowOf(Site& site, Shape sizes) {
  site.attribute("strides");
  site.attribute("sizes");
  Shape offsets = constantShape(site.graph(), site.integers("offsets"));
  offsets.resize(sizes.size(), site.constant(0));
  return Window::contiguous(offsets, std::move(sizes));
}

Tensors encodeExtractSlice(Site& site) {
  return {slice(site.run(), site.operand(0), windowOf(site, site.resultShape()))};
}

Tensors encodeInsertSlice(Site& site) {
  const Tensor& whole = site.operand(1);
  const Tensor part = withLeadingAxes(site.run(), site.operand(0), whole.rank());
  return {insertSlice(site.run(), part, whole, windowOf(site, Shape(part.shape())))};
}

Window scalableWindow(Site& site, mlir::Value part, const Tensor& whole) {
  const auto type = mlir::cast<mlir::VectorType>(part.getType());
  Term offset = site.constant(site.integer("pos"));
  if (type.isScalable())
    offset = times(offset, site.context().vscale());
  Window window = Window::contiguous({offset}, site.context().shapeOf(type));
  site.undefinedIf(~window.fitsIn(site.graph(), whole.shape()), "is out of bounds");
  return window;
}

Tensors encodeScalableExtract(Site& site) {
  const Tensor& whole = site.operand(0);
  return {slice(site.run(), whole, scalableWindow(site, site.op().getResult(0), whole))};
}

Tensors encodeScalableInsert(Site& site) {
  const Tensor& whole = site.operand(1);
  return {insertSlice(site.run(), site.operand(0), whole,
                      scalableWindow(site, site.op().getOperand(0), whole))};
}

Tensors encodeToElements(Site& site) {
  if (staticCount(site.operand(0).shape()) != site.op().getNumResults())
    site.refuse("of a scalable vector");
  Tensors elements;
  for (const Index& index : allIndices(site.operand(0).shape()))
    elements.emplace_back(site.operand(0).at(index));
  return elements;
}

constexpr OpRow rows[] = {
    {"vector.extract", encodeExtract},
    {"vector.insert", encodeInsert},
    {"vector.broadcast", encodeBroadcast},
    {"vector.transpose", encodeTranspose},
    {"vector.shuffle", encodeShuffle},
    {"vector.interleave", encodeInterleave},
    {"vector.deinterleave", encodeDeinterleave},
    {"vector.bitcast", encodeBitcast},
    {"vector.extract_strided_slice", encodeExtractSlice},
    {"vector.insert_strided_slice", encodeInsertSlice},
    {"vector.scalable.extract", encodeScalableExtract},
    {"vector.scalable.insert", encodeScalableInsert},
    {"vector.to_elements", encodeToElements},
};

} // namespace

OpTable vectorOps() { return rows; }

} // namespace assay
