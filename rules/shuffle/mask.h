#pragma once

/// Shuffle masks at two lane sizes, `scale` narrow lanes to a wide one. An entry numbers a lane of
/// the two inputs laid end to end; a negative one is a sentinel, such as -1 for an undefined lane.
///
/// The logic is written once, on terms. The transforms give it constants and the theorems give it
/// variables, so a theorem speaks of the very test that the transform applies.

#include "encoders/term/term.h"

#include <llvm/ADT/SmallVector.h>

#include <optional>

namespace assay::shuffles {

using Mask = llvm::SmallVector<int, 16>;

/// The width of an entry as a term: a 32-bit entry times a 32-bit scale does not wrap.
constexpr unsigned entryWidth = 64;

/// The condition under which a group of narrow entries may become the one entry `wide`.
using GroupTest = Term (*)(llvm::ArrayRef<Term> group, Term wide);

/// Aligned and consecutive, or all the same sentinel.
Term isExactGroup(llvm::ArrayRef<Term> group, Term wide);
/// Also a group with some entries undefined: <-1, 1>.
Term isPartialGroup(llvm::ArrayRef<Term> group, Term wide);
/// Flawed: also consecutive entries that straddle two wide lanes: <1, 2>.
Term isUnalignedGroup(llvm::ArrayRef<Term> group, Term wide);
/// Flawed: also the parts of a wide lane in reverse: <1, 0>.
Term isReversedGroup(llvm::ArrayRef<Term> group, Term wide);

Term isSentinel(Term entry);
/// The narrow entries that one wide entry stands for.
llvm::SmallVector<Term> narrowEntry(Term wide, unsigned scale);

/// The mask on wide lanes, if `mask` falls into groups that all pass the test.
std::optional<Mask> widenMask(llvm::ArrayRef<int> mask, unsigned scale,
                              GroupTest accepts = isExactGroup);
/// The mask on narrow lanes, unless an entry would not fit an int.
std::optional<Mask> narrowMask(llvm::ArrayRef<int> mask, unsigned scale);

} // namespace assay::shuffles
