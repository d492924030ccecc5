#pragma once

#include "verifier/report/report.h"

namespace assay {

/// The report in JSON format 1, which docs/report.schema.json describes.
std::string wholeJsonReport(const Report& report);
/// Throws std::runtime_error if the text is not such a report.
Report readWholeJsonReport(std::string_view text);

// The same for results alone, as they pass between processes.

std::string jsonReport(std::span<const Result> results);
std::vector<Result> readJsonReport(std::string_view report);

} // namespace assay
