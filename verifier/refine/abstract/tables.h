#pragma once

/// Two ways to give a solver a formula with tables.

#include "encoders/term/term.h"

namespace assay {

/// The entries of all lookups in a formula together.
std::uint64_t entriesLookedUp(Term formula);

/// With an uninterpreted function for each table, which has more models.
Term forgetTables(Term formula);

/// An equal formula, with a tree of choices for each lookup.
Term expandTables(Term formula);

} // namespace assay
