#pragma once

/// The types and attributes that `prove` tries where a pattern leaves them open.

#include "rules/pdl/patterns.h"

namespace assay::pdl {

using Types = llvm::SmallVector<mlir::Type, 4>;

/// One line that lists them.
std::string describeSamples(ops::PatternOp pattern);

/// Each family has the scalar types, and the same in one shape. The pattern's own types are added.
std::vector<Types> typeFamiliesFor(ops::PatternOp pattern);

/// The values to try for an attribute of an op whose first result has type `result`. A null stands
/// for leaving it out. Empty if nothing is known about it.
llvm::SmallVector<mlir::Attribute> attributeSamples(mlir::OperationName op, llvm::StringRef name,
                                                    mlir::Type result, ops::PatternOp pattern);

/// Whether an attribute is a flag: it may be left out, and gives an op fewer defined results.
bool isFlag(llvm::StringRef name);
bool isUnsetFlag(mlir::OperationName op, mlir::NamedAttribute attribute);

} // namespace assay::pdl
