#include "verifier/report/escape.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/Unicode.h>
#include <llvm/Support/raw_ostream.h>

namespace assay {
namespace {

std::string escapeUnless(std::string_view text, bool (*allowed)(int)) {
  std::string escaped;
  const auto* next = reinterpret_cast<const llvm::UTF8*>(text.data());
  const llvm::UTF8* end = next + text.size();
  while (next != end) {
    const llvm::UTF8* start = next;
    llvm::UTF32 character = 0;
    if (llvm::convertUTF8Sequence(&next, end, &character, llvm::strictConversion) ==
            llvm::conversionOK &&
        allowed(character)) {
      escaped.append(start, next);
    } else {
      escaped += "\\" + llvm::toHex(*start);
      next = start + 1;
    }
  }
  return escaped;
}

/// The byte, if the text starts with an escape.
std::optional<std::uint8_t> leadingEscape(std::string_view text) {
  const auto isDigit = [](char c) { return llvm::isHexDigit(c) && !llvm::isLower(c); };
  if (text.size() < 3 || text[0] != '\\' || !isDigit(text[1]) || !isDigit(text[2]))
    return std::nullopt;
  return llvm::hexFromNibbles(text[1], text[2]);
}

std::string withoutFalseEscapes(std::string_view name) {
  std::string text;
  for (; !name.empty(); name.remove_prefix(1))
    text += leadingEscape(name) ? "\\5C" : name.substr(0, 1);
  return text;
}

std::string withEntities(llvm::StringRef text) {
  std::string escaped;
  llvm::raw_string_ostream out(escaped);
  llvm::printHTMLEscaped(text, out);
  return escaped;
}

} // namespace

std::string validUtf8(std::string_view text) {
  return escapeUnless(text, [](int) { return true; });
}

std::string printable(std::string_view text) {
  return escapeUnless(text, llvm::sys::unicode::isPrintable);
}

std::string printableLines(std::string_view text, std::string_view indent) {
  std::string lines;
  for (llvm::StringRef line : llvm::split(llvm::StringRef(text).rtrim('\n'), '\n'))
    lines += std::string(indent) + printable(line) + "\n";
  return lines;
}

std::string encodeName(std::string_view name) { return validUtf8(withoutFalseEscapes(name)); }

std::string decodeName(std::string_view encoded) {
  std::string name;
  while (!encoded.empty()) {
    const std::optional<std::uint8_t> byte = leadingEscape(encoded);
    const bool isOurs = byte && (*byte == '\\' || !llvm::isASCII(*byte));
    name += isOurs ? static_cast<char>(*byte) : encoded.front();
    encoded.remove_prefix(isOurs ? 3 : 1);
  }
  return name;
}

std::string printableName(std::string_view name) { return printable(withoutFalseEscapes(name)); }

std::string markupText(std::string_view text) { return withEntities(printable(text)); }

std::string markupLines(std::string_view text) { return withEntities(printableLines(text, "")); }

} // namespace assay
