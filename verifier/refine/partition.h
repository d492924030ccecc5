#pragma once

#include "encoders/term/disjuncts.h"

#include <vector>

namespace assay {

/// Groups the indices of terms so that two terms with a common symbol of one of these roles are in
/// one group. Groups and their members are in order.
std::vector<std::vector<unsigned>> partitionBySymbols(llvm::ArrayRef<Term> terms, Role roles);

} // namespace assay
