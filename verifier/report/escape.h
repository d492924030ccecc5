#pragma once

#include <string>
#include <string_view>

namespace assay {

/// The text with each byte that is not UTF-8 written as in LLVM IR, such as `\FF`.
std::string validUtf8(std::string_view text);

/// The same, and likewise for control characters, so that it is one line that no terminal obeys.
std::string printable(std::string_view text);

/// printable() for each line of the text, with `indent` before it and a line break after it.
std::string printableLines(std::string_view text, std::string_view indent);

// Names must stay apart. So these also write a backslash as `\5C` where it looks like an escape.

/// validUtf8() for a name.
std::string encodeName(std::string_view name);
std::string decodeName(std::string_view encoded);
/// printable() for a name.
std::string printableName(std::string_view name);

// printable() and printableLines(), as text or an attribute's value in XML or HTML.

std::string markupText(std::string_view text);
std::string markupLines(std::string_view text);

} // namespace assay
