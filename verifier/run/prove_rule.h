#pragma once

#include "verifier/run/resources.h"
#include "verifier/run/task.h"

namespace assay {

/// Carries out a rule's proof plan: checks the real transform on each instance, and decides each
/// theorem. The result is the first fault, or else the first thing left undecided, or else a proof.
/// A rule with parts has a result for each.
/// If the descriptor `interruption` has become readable, no result is a proof.
std::vector<Result> proveRule(const Rule& rule, const CheckOptions& options, Resources resources,
                              int interruption = -1);

} // namespace assay
