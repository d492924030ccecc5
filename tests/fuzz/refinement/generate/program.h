#pragma once

#include "maker.h"

namespace assay::fuzz {

/// Adds a random function `@src`, and whatever it refers to.
llvm::Function& addProgram(llvm::Module& module, Dice& dice, const Style& style);

} // namespace assay::fuzz
