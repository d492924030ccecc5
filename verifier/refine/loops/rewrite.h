#pragma once

#include "encoders/semantics/loops/inductive_loop.h"
#include "encoders/semantics/obligation.h"
#include "encoders/term/traverse.h"

#include <llvm/ADT/iterator.h>

namespace assay {

using Loops = llvm::iterator_range<
    llvm::pointee_iterator<std::vector<std::shared_ptr<InductiveLoop>>::const_iterator>>;

inline Loops loopsOf(const Behaviour& side) { return llvm::make_pointee_range(side.loops); }

/// Those of the source, and then those of the target.
std::vector<InductiveLoop*> loopsOf(const Obligation& obligation);

/// The terms that a proof looks at. The pointers last until the obligation grows.
std::vector<Term*> termsOf(Obligation& obligation);

/// The present values of `termsOf`.
std::vector<Term> rootsOf(Obligation& obligation);

void rewrite(Obligation& obligation, Substitution substitution);

} // namespace assay
