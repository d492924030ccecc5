#pragma once

/// Where an indexing map finds its element in a constant's row-major data. It is written once, on
/// terms: the transform gives it constants and the theorems variables.

#include "encoders/term/term.h"

#include <llvm/ADT/SmallVector.h>

namespace assay::elementwise_constants {

enum class Flaw : std::uint8_t { None, IgnoredMap, AsIfSplat, SignedForUnsigned };

/// For each axis of an input, the axis of the result that it follows. None occurs twice.
using Axes = llvm::SmallVector<unsigned, 4>;

/// For each axis of a result of these sizes, how far one step along it moves in the input's data.
llvm::SmallVector<Term> stridesOf(Axes axes, llvm::ArrayRef<Term> sizes, Flaw flaw);

} // namespace assay::elementwise_constants
