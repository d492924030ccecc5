#pragma once

#include "encoders/term/float_format.h"
#include "encoders/term/term.h"

#include <optional>

namespace assay {

bool holdsAllOf(FloatFormat wide, FloatFormat narrow);

/// A float of the format `to` whose extension is `wide`, but for the bits of a NaN. Nothing unless
/// the form of `wide` shows one.
std::optional<Term> narrowed(Term wide, FloatFormat from, FloatFormat to);

} // namespace assay
