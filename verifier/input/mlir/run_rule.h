#pragma once

#include "rules/rule.h"

#include <map>

namespace assay {

/// For the number of each function on which a rule could not be run: what stood in its way.
using Obstacles = std::map<size_t, std::string>;

/// Rewrites the functions that are not null. Throws InvalidOutput and RuleFault.
Obstacles runMlirRule(const Rule& rule, mlir::MLIRContext& context,
                      llvm::ArrayRef<mlir::Operation*> functions);

} // namespace assay
