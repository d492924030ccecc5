#pragma once

#include "verifier/search/editor.h"
#include "verifier/search/trial.h"

namespace assay {

/// Shrinks a module for as long as it keeps a fault of the same kind, or until the time is up.
Fault reduceFault(Fault fault, Editor& editor, const Trial& trial);

} // namespace assay
