#pragma once

#include "encoders/term/term.h"
#include "oracles/place.h"

namespace assay::oracles {

/// Whether `bits` is the real result, or differs only as LangRef lets any float operation differ:
/// in the sign of a zero under `nsz`, and in a NaN's sign and in whose payload it has.
Term isWithinLeeway(Term bits, const Place& place, bool keepsNans);

} // namespace assay::oracles
