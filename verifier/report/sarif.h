#pragma once

#include "verifier/report/report.h"

namespace assay {

/// SARIF 2.1.0: an error for each failure, and a note for what is undecided or known, each at the
/// line where its function starts.
std::string sarifReport(const Report& report);

} // namespace assay
