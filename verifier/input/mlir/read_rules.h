#pragma once

#include "verifier/input/source.h"
#include "verifier/input/transformation.h"

namespace assay {

/// The patterns of a file of PDLL, or of a file of MLIR that holds PDL or pairs of `@src` and
/// `@tgt`, as one rule with a part for each. Throws InputError.
Rule readMlirRules(const Source& source, const MlirExtensions& extensions);

} // namespace assay
