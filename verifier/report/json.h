#pragma once

#include "verifier/report/report.h"

namespace assay {

/// The version that docs/report.schema.json describes.
constexpr int jsonFormat = 1;

std::string wholeJsonReport(const Report& report);
/// Throws std::runtime_error if the text is not such a report.
Report readWholeJsonReport(std::string_view text);

// Results alone, as they pass between processes and into the cache. Each has its own line, since
// a parsed object takes kilobytes.

std::string jsonLines(std::span<const Result> results);
std::vector<Result> readJsonLines(std::string_view lines);

} // namespace assay
