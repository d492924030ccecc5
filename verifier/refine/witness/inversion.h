#pragma once

#include "encoders/term/traverse.h"

#include <vector>

namespace assay {

/// For each source choice in a condition, terms that would help to make the condition true if the
/// other choices were as `others` has them. The terms mention no source choice.
llvm::DenseMap<Term, std::vector<Term>> invertTowardChoices(Term condition, Substitution& others);

} // namespace assay
