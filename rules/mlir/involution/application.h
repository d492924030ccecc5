#pragma once

#include "rules/mlir/involution/table.h"

#include <mlir/IR/Attributes.h>
#include <mlir/IR/Value.h>

#include <optional>

namespace assay::involutions {

/// One use of a function `f`.
struct Application {
  mlir::Value input;             ///< Of the result's type.
  mlir::Operation* core;         ///< The op that names `f`; for a linalg op, the one in its body.
  mlir::Attribute constant = {}; ///< The other operand, as a scalar; null if there is none.
};

/// What `op` applies, if that is a function of the table, by itself or as the body of a linalg op.
std::optional<Application> matchApplication(mlir::Operation& op, const Folding& folding);

bool applySameFunction(const Application& first, const Application& second, Flaw flaw);

/// The mask of a `vector.shuffle`, or nothing for any other op.
llvm::ArrayRef<std::int64_t> maskOf(mlir::Operation* op);

} // namespace assay::involutions
