#pragma once

#include "encoders/mlir/site.h"

namespace assay {

/// Whether this is an `llvm.insertvalue` into a large aggregate that only the next one sees. It is
/// then encoded with the last of its chain, and has no value of its own.
bool isLeftToNextInsertion(const Context& context, mlir::Operation& op);

/// The result of an `llvm.insertvalue` or an `llvm.extractvalue`, without a walk over the lanes
/// that it leaves alone. Nothing for other ops, and for what is left to the LLVM encoder.
std::optional<Value> accessAggregate(Site& site);

} // namespace assay
