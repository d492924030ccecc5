#pragma once

#include "encoders/llvm/control_flow.h"

namespace assay {

/// Encodes one arbitrary trip of a loop and lists it as an InductiveLoop.
void encodeAnyTrip(BodyEncoder& body, const Loop& loop);

} // namespace assay
