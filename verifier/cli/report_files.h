#pragma once

#include "verifier/cli/invocation.h"

namespace assay {

/// Throws InputError if a report or the baseline would overwrite an input or each other, or has no
/// directory to go to. Better before a long run than after it.
void checkReportPaths(const Invocation& invocation);

/// Writes each report that was asked for, and gives the messages for those that failed.
std::vector<std::string> writeReports(const Invocation& invocation, const Report& report);

} // namespace assay
