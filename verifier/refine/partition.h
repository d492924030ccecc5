#pragma once

#include "encoders/term/term.h"

#include <vector>

namespace assay {

/// Groups the indices of terms so that two terms with a common symbol of one of these roles are in
/// one group. Groups and their members are in order.
std::vector<std::vector<unsigned>> partitionBySymbols(llvm::ArrayRef<Term> terms, Role roles);

/// The distinct operands of a tree of one-bit Ors, looking through negated Ands.
std::vector<Term> disjunctsOf(Term condition);

} // namespace assay
