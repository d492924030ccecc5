#pragma once

#include "rules/alive/cursor.h"
#include "rules/alive/draft.h"

#include <llvm/ADT/STLFunctionalExtras.h>

namespace assay::alive {

/// The node for a name such as `%x` or `C1`, given as part of the file's text. Throws SyntaxError.
using Resolver = llvm::function_ref<NodeId(llvm::StringRef name)>;

/// Reads a value's name or a constant expression. Throws SyntaxError.
NodeId readOperand(Cursor& cursor, Draft& draft, Resolver resolve);

/// Reads a precondition, and adds each of its conjuncts to the pattern. Throws SyntaxError.
void readPrecondition(Cursor& cursor, Draft& draft, Resolver resolve);

} // namespace assay::alive
