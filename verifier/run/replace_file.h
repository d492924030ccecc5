#pragma once

#include <string>
#include <string_view>
#include <system_error>

namespace assay {

std::error_code writeAll(int descriptor, std::string_view bytes);

/// Gives a file these bytes in one step, or leaves it as it was. It keeps its permissions. Only
/// SIGKILL can leave a temporary file, which is beside it and starts with its name.
std::error_code replaceFile(const std::string& path, std::string_view bytes);

} // namespace assay
