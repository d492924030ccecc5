#pragma once

#include "verifier/report/report.h"

namespace assay {

/// JUnit XML: a suite for each file, and a test for each result. What is undecided or known in the
/// baseline is a skipped test.
std::string junitReport(const Report& report);

} // namespace assay
