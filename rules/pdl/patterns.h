#pragma once

#include <mlir/Dialect/PDL/IR/PDLOps.h>
#include <mlir/IR/Builders.h>
#include <mlir/IR/BuiltinOps.h>

#include <optional>
#include <string>

namespace assay::pdl {

namespace ops = mlir::pdl;

/// A pattern's name, or for one that has none its place, as in "line 12".
std::string nameOf(ops::PatternOp pattern);

/// Names the first constraint or rewrite of a pattern that is written in C++, if there is one.
std::optional<std::string> nativeCodeIn(ops::PatternOp pattern);

inline bool isFreeze(mlir::OperationName op) { return op.getStringRef() == "llvm.freeze"; }

/// Loads the dialects of the ops that the patterns name. Gives the first op whose dialect has no
/// such op, if there is one.
ops::OperationOp loadDialectsFor(mlir::ModuleOp patterns);

} // namespace assay::pdl
