#include "encoders/semantics/tensor/tensor.h"

#include "encoders/semantics/tensor/tensor_run.h"
#include "encoders/term/require.h"

namespace assay {
namespace {

bool covers(const Patch& patch, IndexRef index) {
  for (auto [first, size, coordinate] : llvm::zip_equal(patch.first, patch.sizes, index))
    if (coordinate.value.value().getZExtValue() - first >= size)
      return false;
  return true;
}

} // namespace

bool Tensor::operator==(const Tensor& other) const {
  return elements_ == other.elements_ && shape_ == other.shape_ &&
         scalar_.lanes == other.scalar_.lanes;
}

const Type& Tensor::element() const { return elements_ ? elements_->type : scalar_.type; }

Value Tensor::take(IndexRef index) const {
  require(index.size() == rank(), "an index has one coordinate for each axis");
  const Tensor* holder = this;
  if (isPatched() && staticCount(valuesOf(index)))
    while (holder->isPatched() && !covers(*holder->elements_->patch, index))
      holder = &holder->elements_->patch->below;
  Elements* elements = holder->elements_;
  Value value = elements ? elements->run.read(*elements, index) : holder->scalar_;
  if (holder != this)
    elements_->known->push_back({valuesOf(index), value});
  return value;
}

Value Tensor::takeAsPart(IndexRef index) const {
  if (!elements_)
    return scalar_;
  const auto part = elements_->run.enterPart();
  return take(index);
}

void Tensor::differsOnlyWithin(ShapeRef offsets, ShapeRef sizes, const Tensor& below) {
  if (!staticCount(offsets) || !staticCount(sizes))
    return;
  Patch& patch = elements_->patch.emplace(Patch{{}, {}, below});
  for (auto [offset, size] : llvm::zip_equal(offsets, sizes)) {
    patch.first.push_back(offset.value().getZExtValue());
    patch.sizes.push_back(size.value().getZExtValue());
  }
}

bool Tensor::isPatched() const { return elements_ && elements_->patch; }

Value Tensor::at(IndexRef index) const {
  Value value = take(index);
  if (elements_)
    elements_->run.choices().share(value);
  return value;
}

Tensor Tensor::withShape(Shape shape) const {
  require(shape.size() == rank(), "a tensor keeps its rank");
  Tensor tensor = *this;
  tensor.shape_ = std::move(shape);
  return tensor;
}

Listing Tensor::listing(std::string type) const {
  if (elements_)
    return {std::move(type), shape_, elements_->known};
  return {std::move(type),
          {},
          std::make_shared<std::vector<Listing::Element>>(1, Listing::Element{{}, scalar_})};
}

} // namespace assay
