#pragma once

#include "verifier/refine/counterexample/replay.h"

namespace assay {

/// An operation that may depend on undef makes its choices, such as the bits of a NaN, anew at each
/// use. That is generous to a source, but no reason to blame a target. So this gives runs in which
/// the target makes each of them only once, if those are still a counterexample.
std::optional<Runs> withSteadyChoices(const Runs& runs, const Claims& claims, Replay& replay,
                                      Deadline deadline);

} // namespace assay
