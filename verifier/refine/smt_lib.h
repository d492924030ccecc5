#pragma once

#include "encoders/semantics/obligation.h"

namespace assay {

/// The whole question that the engine answers in pieces, as an SMT-LIB script: it is satisfiable if
/// the target does not refine the source. Comments say where an answer would fall short of a
/// verdict, or why there is no script.
std::string smtLibOf(const ObligationEncoder& encode, EncodingOptions options);

} // namespace assay
