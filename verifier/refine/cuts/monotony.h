#pragma once

#include "encoders/semantics/behaviour.h"

namespace assay {

/// Takes out the source's ways to UB that need a value not to be poison. Putting a number for the
/// poison would add such UB, so the new source would not refine the old.
void dropUndefinedThatPoisonPrevents(Behaviour& source);

} // namespace assay
