#pragma once

/// The order in which the lowering visits the rows of an n-D vector. A row is a 1-D vector, and its
/// position has one index for each dimension but the last.
///
/// It is written once, on terms: the transform gives it constants and the theorems variables.

#include "encoders/term/term.h"

#include <llvm/ADT/SmallVector.h>

namespace assay::nd_vectors {

enum class Flaw : std::uint8_t { None, SwappedExtensions, SkippedPosition, SwappedIndices };

/// An op with more rows is left alone, since each row takes ops of its own.
constexpr std::uint64_t maxRows = 4096;

using Position = llvm::SmallVector<Term>;

/// One step of the walk, which starts at the position of all zeros.
struct Step {
  Position read; ///< The row of the operands that gives the result's row here.
  Position next;
  Term isLast;
};

Step stepAt(const Position& position, llvm::ArrayRef<Term> sizes, Flaw flaw);

} // namespace assay::nd_vectors
