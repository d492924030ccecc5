#pragma once

#include "verifier/refine/split.h"

namespace assay {

/// The pieces that remain to be shown for undef inputs, once the claims are known to hold for
/// inputs that are not undef.
std::vector<Piece> piecesForUndefInputs(const Obligation& obligation, const Claims& claims,
                                        Splitter& splitter, Simplifier& simplify);

} // namespace assay
