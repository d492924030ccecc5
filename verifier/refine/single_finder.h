#pragma once

#include "verifier/refine/model_finder.h"

namespace assay {

/// Decides a formula by one technique alone. `finder` is not Finder::All.
Finding findOnlyBy(Finder finder, Term formula, Deadline deadline);

} // namespace assay
