#include "verifier/gate/command_words.h"

#include "verifier/input/errors.h"

#include <llvm/ADT/StringExtras.h>

namespace assay {
namespace {

bool endsWord(char c) { return llvm::isSpace(c) || llvm::StringRef("|&;<>").contains(c); }

std::string takeWord(llvm::StringRef& rest) {
  std::string word;
  char quote = 0;
  for (rest = rest.ltrim(); !rest.empty() && (quote || !endsWord(rest.front()));
       rest = rest.drop_front()) {
    const char c = rest.front();
    if (c == quote) {
      quote = 0;
    } else if (!quote && (c == '"' || c == '\'')) {
      quote = c;
    } else {
      if (c == '\\' && rest.size() > 1 && (!quote || (quote == '"' && rest[1] == '"')))
        rest = rest.drop_front();
      word += rest.front();
    }
  }
  if (quote)
    throw InputError("a quote is not closed");
  return word;
}

/// Takes the likes of `>`, `>>` and `2>&`.
bool takeOutputOperator(llvm::StringRef& rest) {
  const llvm::StringRef after = rest.drop_front(llvm::StringRef("12&").contains(rest.front()));
  if (!after.starts_with(">"))
    return false;
  rest = after.ltrim(">&");
  return true;
}

} // namespace

std::vector<ShellPipeline> splitCommands(llvm::StringRef line) {
  std::vector<ShellPipeline> pipelines{ShellPipeline(1)};
  for (line = line.ltrim(); !line.empty(); line = line.ltrim()) {
    if (takeOutputOperator(line))
      takeWord(line);
    else if (line.consume_front("&&") || line.consume_front("||") || line.consume_front(";") ||
             line.consume_front("&"))
      pipelines.emplace_back(1);
    else if (line.consume_front("|"))
      pipelines.back().emplace_back();
    else if (line.consume_front("<"))
      pipelines.back().back().input = takeWord(line);
    else
      pipelines.back().back().words.push_back(takeWord(line));
  }
  return pipelines;
}

} // namespace assay
