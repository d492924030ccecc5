#include "encoders/semantics/tensor/moves.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>

namespace assay {
namespace {

bool isOne(Term term) { return term.isConstant() && term.value().isOne(); }

bool spansAxis(const Window& window, unsigned axis, Term size) {
  return window.offsets[axis].isZero() && isOne(window.strides[axis]) && window.sizes[axis] == size;
}

} // namespace

Tensor splat(TensorRun& run, Shape shape, const Value& element) {
  if (shape.empty())
    return element;
  run.choices().share(element);
  return run.define(element.type, std::move(shape), [element](IndexRef) { return element; });
}

Value pick(Term number, std::uint64_t count, llvm::function_ref<Value(std::uint64_t)> valueAt) {
  if (number.isConstant())
    return valueAt(number.value().getLimitedValue(count - 1));
  std::vector<Value> level;
  level.reserve(count);
  for (std::uint64_t place = 0; place < count; ++place)
    level.push_back(valueAt(place));
  for (unsigned bit = 0; level.size() > 1; ++bit) {
    for (std::size_t place = 0; place < level.size(); place += 2)
      level[place / 2] = place + 1 < level.size()
                             ? ite(extract(number, bit, 1), level[place + 1], level[place])
                             : level[place];
    level.resize(llvm::divideCeil(level.size(), 2));
  }
  return level.front();
}

Tensor fromLanes(TensorRun& run, const Type& element, Shape shape, llvm::ArrayRef<Lane> lanes) {
  const std::size_t step = element.laneCount();
  if (shape.empty())
    return Value{element, llvm::to_vector<1>(lanes)};
  if (lanes.empty())
    return splat(run, std::move(shape), poisonValue(run.graph(), element));
  return run.define(
      element, shape, [&run, element, shape, step, all = lanes.vec()](IndexRef index) {
        return pick(
            run.radix().join(index, shape).value, all.size() / step, [&](std::uint64_t place) {
              return Value{element,
                           llvm::to_vector<1>(llvm::ArrayRef(all).slice(place * step, step))};
            });
      });
}

llvm::SmallVector<Lane, 1> lanesOf(const Tensor& tensor) {
  llvm::SmallVector<Lane, 1> lanes;
  for (const Index& index : allIndices(tensor.shape()))
    lanes.append(tensor.at(index).lanes);
  return lanes;
}

Tensor ite(TensorRun& run, Term condition, const Tensor& ifTrue, const Tensor& ifFalse) {
  if (condition.isConstant() || ifTrue == ifFalse)
    return condition.isZero() ? ifFalse : ifTrue;
  if (ifTrue.rank() == 0)
    return ite(condition, ifTrue.scalar(), ifFalse.scalar());
  Shape shape;
  for (auto [first, second] : llvm::zip_equal(ifTrue.shape(), ifFalse.shape()))
    shape.push_back(ite(condition, first, second));
  return run.define(ifTrue.element(), std::move(shape), [=](IndexRef index) {
    return ite(condition, ifTrue.take(index), ifFalse.take(index));
  });
}

Value poisonIf(Term condition, Value value) {
  for (Lane& lane : value.lanes)
    lane.poison |= condition;
  return value;
}

Tensor poisonIf(TensorRun& run, Term condition, const Tensor& tensor) {
  if (condition.isZero())
    return tensor;
  return run.define(tensor.element(), Shape(tensor.shape()),
                    [=](IndexRef index) { return poisonIf(condition, tensor.take(index)); });
}

Tensor rearrange(TensorRun& run, const Tensor& tensor, Shape shape,
                 llvm::ArrayRef<std::int64_t> axes) {
  const bool repeats = llvm::any_of(llvm::seq<std::int64_t>(shape.size()), [&](std::int64_t axis) {
    return !isOne(shape[axis]) && !llvm::is_contained(axes, axis);
  });
  const Coordinate zero = indexConstant(run.graph(), 0);
  return run.define(tensor.element(), std::move(shape), [=, axes = axes.vec()](IndexRef index) {
    Index place;
    for (std::int64_t axis : axes)
      place.push_back(axis == noAxis ? zero : index[axis]);
    return repeats ? tensor.at(place) : tensor.take(place);
  });
}

Tensor transpose(TensorRun& run, const Tensor& tensor, llvm::ArrayRef<std::int64_t> permutation) {
  Shape shape;
  llvm::SmallVector<std::int64_t> axes(permutation.size());
  for (auto [to, from] : llvm::enumerate(permutation)) {
    shape.push_back(tensor.shape()[from]);
    axes[from] = to;
  }
  return rearrange(run, tensor, std::move(shape), axes);
}

Tensor reshape(TensorRun& run, const Tensor& tensor, Shape shape, std::vector<AxisGroup> groups) {
  Shape sizes = shape;
  return run.define(
      tensor.element(), std::move(sizes),
      [&run, tensor, shape = std::move(shape), groups = std::move(groups)](IndexRef index) {
        Index place;
        unsigned done = 0;
        for (AxisGroup group : groups) {
          const Coordinate number =
              run.radix().join(index.slice(done, group.to), ShapeRef(shape).slice(done, group.to));
          place.append(run.radix().split(number, tensor.shape().slice(place.size(), group.from)));
          done += group.to;
        }
        return tensor.take(place);
      });
}

Tensor reshape(TensorRun& run, const Tensor& tensor, Shape shape) {
  const unsigned rank = shape.size();
  return reshape(run, tensor, std::move(shape), {{tensor.rank(), rank}});
}

Tensor regroupLastAxes(TensorRun& run, const Tensor& tensor, unsigned count, ShapeRef sizes) {
  Shape shape(tensor.shape().drop_back(count));
  std::vector<AxisGroup> groups(shape.size(), {1, 1});
  groups.push_back({count, static_cast<unsigned>(sizes.size())});
  llvm::append_range(shape, sizes);
  return reshape(run, tensor, std::move(shape), std::move(groups));
}

Tensor withLeadingAxes(TensorRun& run, const Tensor& tensor, unsigned rank) {
  if (tensor.rank() >= rank)
    return tensor;
  Shape shape(rank - tensor.rank(), indexConstant(run.graph(), 1));
  const auto axes = llvm::to_vector(llvm::seq<std::int64_t>(shape.size(), rank));
  llvm::append_range(shape, tensor.shape());
  return rearrange(run, tensor, std::move(shape), axes);
}

Window Window::contiguous(Shape offsets, Shape sizes) {
  Shape strides;
  for (Term size : sizes)
    strides.push_back(constantLike(size, 1));
  return {std::move(offsets), std::move(sizes), std::move(strides)};
}

Term Window::fitsIn(Graph& graph, ShapeRef shape) const {
  Term fits = graph.boolean(true);
  for (auto [offset, size, stride, limit] : llvm::zip_equal(offsets, sizes, strides, shape)) {
    if (isOne(stride)) {
      fits &= ule(offset, limit) & ule(size, minus(limit, offset));
      continue;
    }
    const Term steps = size - constantLike(size, 1);
    fits &= ite(eq(size, zeroLike(size)), ule(offset, limit),
                ~signBit(size) & ult(offset, limit) & ~smulOverflows(steps, stride) &
                    ult(plus(offset, times(steps, stride)), limit));
  }
  return fits;
}

std::pair<Index, Term> Window::locate(Graph& graph, ShapeRef shape, IndexRef index) const {
  Index local(index);
  Term inside = graph.boolean(true);
  for (unsigned axis = 0; axis < index.size(); ++axis) {
    if (spansAxis(*this, axis, shape[axis]))
      continue;
    Term place = minus(index[axis].value, offsets[axis]);
    if (const Term stride = strides[axis]; !isOne(stride) && !isOne(sizes[axis])) {
      inside &= eq(srem(place, stride), zeroLike(place));
      place = ite(eq(stride, zeroLike(stride)), place, sdiv(place, stride));
    }
    inside &= ult(place, sizes[axis]);
    local[axis] = isOne(sizes[axis]) ? zeroLike(place) : place;
  }
  return {local, inside};
}

Tensor slice(TensorRun& run, const Tensor& whole, const Window& window) {
  const bool mayRepeat =
      llvm::any_of(window.strides, [](Term step) { return !step.isConstant() || step.isZero(); });
  return run.define(whole.element(), window.sizes, [=](IndexRef index) {
    Index place(index);
    for (unsigned axis = 0; axis < place.size(); ++axis)
      if (!spansAxis(window, axis, whole.shape()[axis]))
        place[axis] = plus(window.offsets[axis], times(index[axis].value, window.strides[axis]));
    return mayRepeat ? whole.at(place) : whole.take(place);
  });
}

Tensor insertSlice(TensorRun& run, const Tensor& part, const Tensor& whole, const Window& window) {
  Tensor result = run.define(whole.element(), Shape(whole.shape()), [=, &run](IndexRef index) {
    const auto [local, inside] = window.locate(run.graph(), whole.shape(), index);
    if (inside.isConstant())
      return inside.isZero() ? whole.take(index) : part.take(local);
    return ite(inside, part.takeAsPart(local), whole.take(index));
  });
  if (llvm::all_of(window.strides, isOne))
    result.differsOnlyWithin(window.offsets, window.sizes, whole);
  return result;
}

Tensor insertAt(TensorRun& run, const Tensor& part, const Tensor& whole, ShapeRef position) {
  const Tensor placed = withLeadingAxes(run, part, whole.rank());
  Shape offsets(position);
  offsets.resize(whole.rank(), indexConstant(run.graph(), 0));
  return insertSlice(run, placed, whole, Window::contiguous(offsets, Shape(placed.shape())));
}

Tensor concatenate(TensorRun& run, llvm::ArrayRef<Tensor> parts, unsigned axis) {
  Tensor joined = parts.front();
  for (const Tensor& next : parts.drop_front()) {
    const Term border = joined.shape()[axis];
    Shape shape(joined.shape());
    shape[axis] = plus(border, next.shape()[axis]);
    run.overflowsIf(signBit(shape[axis]));
    joined = run.define(joined.element(), std::move(shape), [=](IndexRef index) {
      const Term place = index[axis].value;
      const Term isFirst = ult(place, border);
      const auto read = [&](const Tensor& part, Term coordinate) {
        Index local(index);
        local[axis] = coordinate;
        return isFirst.isConstant() ? part.take(local) : part.takeAsPart(local);
      };
      if (isFirst.isConstant())
        return isFirst.isZero() ? read(next, minus(place, border)) : read(joined, place);
      return ite(isFirst, read(joined, place), read(next, minus(place, border)));
    });
  }
  return joined;
}

} // namespace assay
