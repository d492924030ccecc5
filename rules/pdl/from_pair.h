#pragma once

#include "rules/pdl/patterns.h"

namespace assay::pdl {

/// Why two functions make no pattern, if they do not. It continues "since ...".
std::optional<std::string> obstacleToPattern(mlir::Operation& source, mlir::Operation& target);

/// A new pattern, in no block, that replaces what `source` computes by what `target` does. Each
/// argument matches any value of its type.
ops::PatternOp patternFromPair(mlir::Operation& source, mlir::Operation& target);

} // namespace assay::pdl
