#pragma once

#include "encoders/term/term.h"
#include "verifier/solve/answer.h"
#include "verifier/solve/deadline.h"

namespace assay {

/// Quick costs tens of microseconds on a small formula, and Thorough some milliseconds.
/// Exhaustive may take seconds to try every assignment.
enum class RunEffort : std::uint8_t { Quick, Thorough, Exhaustive };

/// Looks for a model of the one-bit `formula` by evaluating it on samples. If it has few free bits
/// and no free function, every assignment is tried, and only then can the answer be No. The same
/// formula always gets the same answer, unless the time runs out; counted work does not stop it.
Answer searchByRunning(Term formula, RunEffort effort,
                       const Deadline& deadline = Deadline::never());

} // namespace assay
