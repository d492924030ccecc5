#pragma once

#include "maker.h"

namespace assay::fuzz {

/// A small expression of the kind that a simplifier has rules for, or nearly so.
llvm::Value* shape(Maker& maker, llvm::IntegerType* type);

} // namespace assay::fuzz
