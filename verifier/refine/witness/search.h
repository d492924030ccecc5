#pragma once

#include "verifier/refine/goal.h"
#include "verifier/refine/model_finder.h"

namespace assay {

/// The condition on the source's choices under which it matches all these runs: one set of fixed
/// choices for all, and new reads for each. It mentions nothing but such choices.
Term matchesRuns(Term claim, const Runs& runs);

/// Decides a goal, by replacing the source's choices with terms until no case is left or a case is
/// found that no choices explain.
Decision decideGoal(const Goal& goal, Effort effort, ModelFinder& finder, Simplifier& simplify,
                    Deadline deadline);

/// Leaves the choices to Z3's quantifiers.
Decision decideWithQuantifiers(const Goal& goal, Deadline deadline);

} // namespace assay
