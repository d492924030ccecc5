#pragma once

#include "rules/pdl/patterns.h"

#include <mlir/IR/PatternMatch.h>

namespace assay::pdl {

/// Why two functions make no pattern, if they do not. It continues "since ...".
std::optional<std::string> obstacleToPattern(mlir::Operation& source, mlir::Operation& target);

/// A new pattern, in no block, that replaces what `source` computes by what `target` does. Each
/// argument matches any value of its type.
ops::PatternOp patternFromPair(mlir::Operation& source, mlir::Operation& target);

/// The constraint by which such a pattern asks what PDL cannot: that an op has the properties of
/// the source's and no others, and that nothing else uses what comes from a `freeze`.
inline constexpr llvm::StringLiteral asWritten = "assay.as_written";
mlir::LogicalResult isAsWritten(mlir::PatternRewriter& rewriter, mlir::PDLResultList& results,
                                llvm::ArrayRef<mlir::PDLValue> arguments);

} // namespace assay::pdl
