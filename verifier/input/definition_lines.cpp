#include "verifier/input/definition_lines.h"

#include "verifier/input/names.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

namespace assay {
namespace {

/// The name with which the text starts, perhaps in quotes and with escapes such as `\22`.
std::string leadingName(llvm::StringRef text) {
  if (!text.consume_front("\""))
    return text.substr(0, text.find_first_of("( \t")).str();
  return unescapedName(text.split('"').first);
}

} // namespace

llvm::StringMap<unsigned> definitionLines(llvm::StringRef text) {
  llvm::StringMap<unsigned> lines;
  llvm::StringMap<unsigned> seen;
  unsigned number = 0;
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    ++number;
    line = line.trim();
    const llvm::StringRef word = line.take_until(llvm::isSpace);
    if (word == "Name:") {
      lines.try_emplace(line.drop_front(word.size()).trim(), number);
    } else if (word == "define" || word.ends_with(".func")) {
      const std::string name = leadingName(line.split('@').second);
      const unsigned count = ++seen[name];
      lines[count == 1 ? name : fmt::format("{}#{}", name, count)] = number;
    }
  }
  return lines;
}

} // namespace assay
