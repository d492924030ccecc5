#pragma once

#include "encoders/term/term.h"

namespace assay {

/// An SDiv or SRem, written as the unsigned operation on the operands' magnitudes.
Term lowerSignedDivision(Term term);

} // namespace assay
