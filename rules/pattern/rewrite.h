#pragma once

#include "rules/pattern/pattern.h"

namespace llvm {
class Function;
} // namespace llvm

namespace assay::patterns {

/// Applies the patterns until none applies, and returns whether any did. Where several match, the
/// first wins. `allowed` is as in buildReplacement(). Throws RuleFault, with the names of the
/// rules, if they do not come to an end.
bool rewriteWith(llvm::ArrayRef<Pattern> patterns, llvm::ArrayRef<unsigned> allowed,
                 llvm::Function& function);

} // namespace assay::patterns
