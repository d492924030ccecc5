#pragma once

#include "encoders/semantics/loops/induction_plan.h"
#include "encoders/semantics/obligation.h"

namespace assay {

/// Guesses which loops and lanes correspond, from an encoding in which none do. A wrong guess only
/// makes the induction fail. Throws NotModelled if a loop of the target has no partner.
void pairLoops(const Obligation& obligation, InductionPlan& plan);

} // namespace assay
