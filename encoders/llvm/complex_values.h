#pragma once

#include "encoders/llvm/frame.h"
#include "encoders/semantics/obligation.h"

namespace assay {

/// Fills in Behaviour::complexNames for both sides, if the pair does complex arithmetic.
void markComplexValues(Obligation& obligation, const Frame& source, const Frame& target);

} // namespace assay
