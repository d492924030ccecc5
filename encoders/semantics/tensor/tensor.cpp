#include "encoders/semantics/tensor/tensor.h"

#include "encoders/semantics/tensor/tensor_run.h"
#include "encoders/term/require.h"

namespace assay {

bool Tensor::operator==(const Tensor& other) const {
  return elements_ == other.elements_ && shape_ == other.shape_ &&
         scalar_.lanes == other.scalar_.lanes;
}

const Type& Tensor::element() const { return elements_ ? elements_->type : scalar_.type; }

Value Tensor::take(IndexRef index) const {
  require(index.size() == rank(), "an index has one coordinate for each axis");
  return elements_ ? elements_->run.read(*elements_, index) : scalar_;
}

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
