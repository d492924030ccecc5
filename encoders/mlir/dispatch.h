#pragma once

#include "encoders/mlir/site.h"

namespace assay {

/// Null for an operation that is not modelled, and for a terminator.
Encode findEncoder(mlir::Operation& operation);

} // namespace assay
