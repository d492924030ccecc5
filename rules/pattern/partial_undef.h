#pragma once

/// An analysis knows nothing about `undef`, but it may know a lot about `and undef, -2`. Such an
/// input is a set of values that all have the fact, and each read takes any of them. A target that
/// reads it n times sees at most n, and the source has the least to choose from if there are no
/// more. So n values stand for every such set.

#include "encoders/semantics/input.h"

#include <llvm/ADT/ArrayRef.h>

namespace llvm {
class Function;
} // namespace llvm

namespace assay::patterns {

/// The arguments that hold the values of one input. The first is the input's own.
using Spread = std::vector<unsigned>;

/// Replaces two functions of one block by others, in which each of the `analysed` arguments is
/// a choice by `undef` among several. Leaves out those for which one value is enough.
/// Throws NotModelled.
std::vector<Spread> spreadOverValues(llvm::Function*& source, llvm::Function*& target,
                                     llvm::ArrayRef<unsigned> analysed);

/// That a condition on the inputs holds for every combination of their values, and that none of
/// those is itself undef.
Term forAllValues(Term condition, llvm::ArrayRef<Input> inputs, llvm::ArrayRef<Spread> spreads);

} // namespace assay::patterns
