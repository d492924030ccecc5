#pragma once

#include "encoders/semantics/listing.h"
#include "encoders/semantics/tensor/index.h"

#include <functional>

namespace assay {

class TensorRun;
struct Elements;

/// The element at an index. Outside the shape any value will do, and it is never UB.
using ElementFunction = std::function<Value(IndexRef)>;

/// A tensor, a vector of any rank or a scalar: sizes, and a function from an index to an element.
/// TensorRun::define makes one, and it lives as long as that run.
class Tensor {
public:
  Tensor() = default;
  /// Of rank 0.
  Tensor(Value scalar) : scalar_(std::move(scalar)) {}
  Tensor(Elements& elements, Shape shape) : elements_(&elements), shape_(std::move(shape)) {}

  bool operator==(const Tensor& other) const;

  const Type& element() const;
  ShapeRef shape() const { return shape_; }
  unsigned rank() const { return shape_.size(); }

  Value at(IndexRef index) const;
  /// The same, for a reader whose own elements all read different ones of this tensor. Only then
  /// may the source's choices in it be made for each element alone.
  Value take(IndexRef index) const;
  /// The same, for a reader that has this tensor in only one part of itself.
  Value takeAsPart(IndexRef index) const;
  /// The element of a tensor of rank 0.
  Value scalar() const { return at({}); }

  /// The same elements under other terms for the same sizes.
  Tensor withShape(Shape shape) const;

  Listing listing(std::string type) const;

  /// Says that this tensor is `below` outside a block, if that is constant. Reading at a constant
  /// index then passes over a long chain of insertions without encoding each.
  void differsOnlyWithin(ShapeRef offsets, ShapeRef sizes, const Tensor& below);
  bool isPatched() const;

private:
  Elements* elements_ = nullptr;
  Shape shape_;
  Value scalar_; ///< If there are no `elements_`.
};

} // namespace assay
