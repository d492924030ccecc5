#pragma once

#include <string>
#include <string_view>

namespace assay {

/// The text of a `func.func` that returns the value named `returned`. Its name is made of `words`.
std::string functionText(std::string words, std::string_view arguments, std::string_view result,
                         std::string_view body, std::string_view returned = "%r");

} // namespace assay
