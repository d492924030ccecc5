#pragma once

#include "encoders/term/term.h"

#include <vector>

namespace assay {

/// Conditions that always hold and say something about `term`, a multiplication, division or float
/// operation, without its circuit. Some relate it to other such operations. A division is related
/// to the one of `widestDivision` bits.
std::vector<Term> lemmasAbout(Term term, unsigned widestDivision);

/// The part of `lemmasAbout` for float operations.
std::vector<Term> lemmasAboutFloat(Term term);

/// The part for float operations on operands that are conversions.
std::vector<Term> lemmasAboutConversions(Term term);

} // namespace assay
