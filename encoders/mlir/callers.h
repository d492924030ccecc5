#pragma once

#include <mlir/IR/Operation.h>

namespace assay {

/// Whether a pass could see all calls of a function, and learn from them about an argument.
bool mayBeFittedToCallers(mlir::Operation& function);

} // namespace assay
