#pragma once

#include "rules/pattern/from_pair.h"
#include "verifier/input/source.h"

namespace assay {

/// The pattern of each `@src` and `@tgt` in a file of LLVM IR. Throws InputError.
std::vector<patterns::Pattern> readPairs(const Source& source, patterns::PairWidths widths);

} // namespace assay
