#pragma once

#include "rules/pdl/patterns.h"

namespace assay::pdl {

/// The text of a module with one function for each way to fill in a pattern, from the `first` up to
/// `end`. Scalars come first. Throws NotModelled.
std::string instancesOf(ops::PatternOp pattern, std::size_t first, std::size_t end);

} // namespace assay::pdl
