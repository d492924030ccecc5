#pragma once

#include "encoders/term/term.h"

namespace assay {

/// An equivalent formula in which terms that are equal as polynomials modulo 2^width are one term.
Term mergeEqualPolynomials(Term formula);

} // namespace assay
