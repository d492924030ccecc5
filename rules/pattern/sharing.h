#pragma once

#include "rules/pattern/pattern.h"

namespace assay::patterns {

/// Whether a proof with this variable at one width is also a proof at each narrower one.
bool followsFromWider(const Pattern& pattern, WidthId width);

} // namespace assay::patterns
