#pragma once

#include "encoders/term/term.h"

#include <vector>

namespace assay {

/// Formulas whose disjunction is `formula`, each with one shift amount or one selecting condition
/// replaced by a constant. Empty if it has no such term.
std::vector<Term> splitIntoCases(Term formula);

} // namespace assay
