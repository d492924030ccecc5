#pragma once

#include "encoders/semantics/value.h"

namespace assay {

/// Whether a symbol with one of these roles occurs in the bits or the poison of a lane.
bool mentions(llvm::ArrayRef<Lane> lanes, Role roles);

/// Whether a term is `flag ? choice : plain` for a choice that stands for `plain`. That is the form
/// of one use of an input that may be undef.
bool isGuardedChoice(Term term);

/// For a read by which an operation on undef chooses anew, the choice that it makes otherwise.
/// Null for any other variable.
Term fixedChoiceBehind(Term read);

/// One value that a choice can take: what it stands for, or else zero.
Term defaultOf(Term choice);

/// `term` with each choice of these roles at its default.
Term withDefaults(Term term, Role roles);

} // namespace assay
