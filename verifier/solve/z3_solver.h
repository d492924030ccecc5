#pragma once

#include "verifier/solve/answer.h"
#include "verifier/solve/deadline.h"

#include <string>

namespace assay {

/// Asks Z3, with every symbol free.
Answer solveWithZ3(Term formula, Deadline deadline);

/// The same, but about integers in place of bit vectors. That suits products and quotients; bitwise
/// and float operations are only approximated, and often leave it at Unknown.
Answer solveAsIntegersWithZ3(Term formula, Deadline deadline);

/// Asks Z3 for inputs and fixed target choices such that, for all fixed source choices, there are
/// target reads for which all source reads make `violation` true. The model has the outermost
/// symbols, and the target reads too if no fixed source choice occurs.
Answer solveQuantifiedWithZ3(Term violation, Deadline deadline);

/// That question as an SMT-LIB script.
std::string quantifiedSmtLib(Term violation);

std::string z3Version();

} // namespace assay
