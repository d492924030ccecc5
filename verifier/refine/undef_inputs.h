#pragma once

#include "verifier/refine/split.h"
#include "verifier/solve/deadline.h"

#include <optional>

namespace assay {

/// The pieces that remain to be shown for undef inputs, once the claims are known to hold for
/// inputs that are not undef. Empty if the deadline passes before all are known.
std::optional<std::vector<Piece>> piecesForUndefInputs(const Obligation& obligation,
                                                       const Claims& claims, Splitter& splitter,
                                                       Simplifier& simplify, Deadline deadline);

/// Most undef inputs get no second look, since each of the source's views of one is its own choice.
/// Call this after putting terms for such views: the flags are then variables like any other.
void hideUndefFlags(Obligation& obligation);

} // namespace assay
