#pragma once

#include "verifier/input/language.h"

namespace assay {

/// Throws InputError, with the line, if a text of IR or PDLL is past a limit that protects its
/// parser. It takes one pass, and no more memory than the names of types need.
void requireWithinLimits(std::string_view path, std::string_view text, Language language);

} // namespace assay
