#pragma once

/// Operations that move elements, for vectors and tensors alike. None checks its operands: what an
/// index out of range means is each IR's own matter.

#include "encoders/semantics/tensor/tensor_run.h"

namespace assay {

Tensor splat(TensorRun& run, Shape shape, const Value& element);

/// A tensor of a static shape from its lanes in row-major order, and back.
Tensor fromLanes(TensorRun& run, const Type& element, Shape shape, llvm::ArrayRef<Lane> lanes);
llvm::SmallVector<Lane, 1> lanesOf(const Tensor& tensor);

/// One of `count` values, for a `number` below that.
Value pick(Term number, std::uint64_t count, llvm::function_ref<Value(std::uint64_t)> valueAt);

/// `condition` is a plain bit. The ranks are equal, the sizes need not be.
Tensor ite(TensorRun& run, Term condition, const Tensor& ifTrue, const Tensor& ifFalse);

Value poisonIf(Term condition, Value value);
Tensor poisonIf(TensorRun& run, Term condition, const Tensor& tensor);

/// In `rearrange`, an axis that is always read at 0.
constexpr std::int64_t noAxis = -1;

/// Transposes, broadcasts, and adds or drops axes of size 1: axis `i` of the operand is read at
/// coordinate `axes[i]` of the result.
Tensor rearrange(TensorRun& run, const Tensor& tensor, Shape shape,
                 llvm::ArrayRef<std::int64_t> axes);
/// Axis `i` of the result is axis `permutation[i]` of the operand.
Tensor transpose(TensorRun& run, const Tensor& tensor, llvm::ArrayRef<std::int64_t> permutation);

/// How many axes of the operand and of the result hold the same elements.
struct AxisGroup {
  unsigned from;
  unsigned to;
};

/// Keeps the row-major order within each group, in which both sides have equally many elements.
Tensor reshape(TensorRun& run, const Tensor& tensor, Shape shape, std::vector<AxisGroup> groups);
Tensor reshape(TensorRun& run, const Tensor& tensor, Shape shape);
/// Replaces the last `count` axes by axes of these sizes.
Tensor regroupLastAxes(TensorRun& run, const Tensor& tensor, unsigned count, ShapeRef sizes);
/// Puts axes of size 1 in front, up to a rank.
Tensor withLeadingAxes(TensorRun& run, const Tensor& tensor, unsigned rank);

/// Along each axis, `sizes` elements that lie `strides` apart from `offsets` on.
struct Window {
  Shape offsets;
  Shape sizes;
  Shape strides;

  static Window contiguous(Shape offsets, Shape sizes);
  Term fitsIn(Graph& graph, ShapeRef shape) const;
  /// Where an index of the whole lies in the window, and whether it is in it at all.
  std::pair<Index, Term> locate(Graph& graph, ShapeRef shape, IndexRef index) const;
};

Tensor slice(TensorRun& run, const Tensor& whole, const Window& window);
/// `part` has the window's sizes, and the window names no element twice.
Tensor insertSlice(TensorRun& run, const Tensor& part, const Tensor& whole, const Window& window);

/// Replaces the elements whose index starts with `position`; `part` has the other axes.
Tensor insertAt(TensorRun& run, const Tensor& part, const Tensor& whole, ShapeRef position);

/// Joins tensors whose other sizes are equal.
Tensor concatenate(TensorRun& run, llvm::ArrayRef<Tensor> parts, unsigned axis);

} // namespace assay
