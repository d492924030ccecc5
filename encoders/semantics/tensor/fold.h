#pragma once

#include "encoders/semantics/tensor/compute.h"

namespace assay {

/// Updates each element of `initial` once for each index of `steps`, in row-major order. A point is
/// the element's index followed by the step's, and the body's last operand is the value so far.
struct Fold {
  Tensor initial;
  Shape steps;
  std::vector<Access> operands;
  Body body;
};

Tensor fold(TensorRun& run, Fold fold);

} // namespace assay
