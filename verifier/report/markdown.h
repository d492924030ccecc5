#pragma once

#include "verifier/report/report.h"

namespace assay {

/// A summary and the failures, short enough for a comment on a pull request.
std::string markdownReport(const Report& report);

} // namespace assay
