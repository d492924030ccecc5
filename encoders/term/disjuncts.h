#pragma once

#include "encoders/term/term.h"

#include <vector>

namespace assay {

/// The distinct operands of a tree of one-bit Ors, looking through negated Ands.
std::vector<Term> disjunctsOf(Term condition);

} // namespace assay
