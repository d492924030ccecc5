#pragma once

#include "encoders/term/term.h"

namespace assay {

/// False for the one float operation whose circuit is too large to be of use: a remainder in a
/// format with more than eight exponent bits.
bool canLowerFloat(Term term);

/// A float operation, written as integer operations on its operands.
Term lowerFloat(Term term);

} // namespace assay
