#include "encoders/mlir/tensor/regions.h"

#include "encoders/semantics/not_modelled.h"

namespace assay {

llvm::SmallVector<Value> ElementRegion::run(llvm::ArrayRef<Value> arguments,
                                            IndexRef loopIndex) const {
  scope_->loopIndex = Index(loopIndex);
  llvm::SmallVector<Value> values;
  for (const Tensor& yielded : scope_->run(*region_, Tensors(arguments))) {
    if (yielded.rank() > 0)
      throw NotModelled("an element that is no scalar");
    values.push_back(yielded.scalar());
  }
  if (values.size() != region_->front().back().getNumOperands())
    throw NotModelled("an element whose computation does not end");
  return values;
}

Value ElementRegion::runAt(IndexRef index) const {
  llvm::SmallVector<Value> arguments;
  for (const Coordinate& coordinate : index)
    arguments.push_back(scope_->context->indexValue(coordinate.value));
  return run(arguments, scope_->loopIndex).front();
}

} // namespace assay
