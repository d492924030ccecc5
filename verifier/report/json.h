#pragma once

#include "verifier/report/result.h"

namespace assay {

/// The report in JSON format 1. `errors` are the input errors of the run.
std::string jsonReport(std::span<const Result> results, std::span<const std::string> errors = {});

/// The results of a report that jsonReport() wrote.
std::vector<Result> readJsonReport(std::string_view report);

} // namespace assay
