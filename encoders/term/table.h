#pragma once

/// A table is a function of one 64-bit index whose values are given, so that a constant of a
/// million elements is one term. Running and evaluating look values up; a solver must not be given
/// one.

#include "encoders/term/graph.h"

namespace assay {

/// Whether a term applies a table.
inline bool isLookup(Term term) { return term.is(Op::Apply) && !term.symbol().table.empty(); }

/// A table's value at an index. Past the end it is the last one.
inline std::uint64_t entryOf(const Symbol& table, std::uint64_t index) {
  return table.table[std::min<std::uint64_t>(index, table.table.size() - 1)];
}

} // namespace assay
