#pragma once

#include <span>
#include <string>
#include <string_view>

namespace assay {

/// "; did you mean `PREFIXNAME`?" for the known name nearest to `name`, or nothing if none is near.
std::string nearestNameHint(std::string_view name, std::span<const std::string> known,
                            std::string_view prefix = "");

} // namespace assay
