#pragma once

#include "encoders/semantics/tensor/tensor_run.h"

namespace assay {

using FoldStep = llvm::function_ref<Value(IndexRef step, const Value& sofar)>;

/// What `initial` becomes after a step for each index of `steps`, as uninterpreted terms.
Value summarise(TensorRun& run, const Value& initial, ShapeRef steps, FoldStep step);

} // namespace assay
