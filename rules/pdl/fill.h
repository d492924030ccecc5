#pragma once

#include "rules/pdl/draft.h"

namespace assay::pdl {

/// Every way to fill in a pattern from the samples in which each op is valid. Throws NotModelled if
/// there is none, or if there are too many.
std::vector<Draft> draftsOf(ops::PatternOp pattern);

} // namespace assay::pdl
