#pragma once

#include "rules/alive/expression.h"

#include <llvm/ADT/StringMap.h>

namespace assay::alive {

/// The widths that a rule has named, such as `Ty`.
using NamedWidths = llvm::StringMap<WidthId>;

/// Reads what stands after the `=` of a statement: an instruction, or an operand that is copied.
/// Throws SyntaxError and NotModelled.
NodeId readDefinition(Cursor& cursor, Draft& draft, NamedWidths& named, Resolver resolve);

/// Throws NotModelled if an instruction comes next that rules cannot hold.
void rejectUnmodelled(const Cursor& cursor);

} // namespace assay::alive
