#include "verifier/run/arguments.h"

#include "verifier/report/escape.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

namespace assay {

std::string shellQuoted(std::string_view word) {
  const auto isPlain = [](char c) {
    return llvm::isAlnum(c) || llvm::StringRef("+,-./:=@_").contains(c);
  };
  if (!word.empty() && llvm::all_of(word, isPlain))
    return std::string(word);
  const bool isText = printable(word) == word;
  std::string quoted = "'";
  for (char c : word) {
    if (c == '\'')
      quoted += "'\\''";
    else if (isText || llvm::isPrint(c) || c == '\n')
      quoted += c;
    else // So that the command is plain text, whatever the bytes.
      quoted += fmt::format(R"sh('"$(printf '\{:o}')"')sh", static_cast<std::uint8_t>(c));
  }
  return quoted + "'";
}

std::string commandLineOf(std::span<const Argument> arguments) {
  std::vector<std::string> words;
  for (const auto& [name, value] : arguments)
    words.push_back("--" + name + (value.empty() ? "" : "=" + shellQuoted(value)));
  return llvm::join(words, " ");
}

} // namespace assay
