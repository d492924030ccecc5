#pragma once

#include "dice.h"

namespace llvm {
class Function;
} // namespace llvm

namespace assay::fuzz {

// Both take a function whose result and `noundef` arguments are small scalars.

/// Replaces the body by a table of its results, in which one entry may be wrong.
void tabulate(llvm::Function& function, Dice& dice, bool withFault);

/// Changes the result just where it, and most arguments, are those of one real run.
void spoilOneRun(llvm::Function& function, Dice& dice);

} // namespace assay::fuzz
