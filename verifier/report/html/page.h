#pragma once

#include "verifier/report/report.h"

namespace assay {

/// One page that needs no other file and no script.
std::string htmlReport(const Report& report);

} // namespace assay
