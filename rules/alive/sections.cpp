#include "rules/alive/sections.h"

#include "rules/alive/cursor.h"

#include <llvm/ADT/StringExtras.h>

namespace assay::alive {
namespace {

bool continues(llvm::StringRef precondition, llvm::StringRef line) {
  return precondition.ends_with("&&") || precondition.ends_with("||") || line.starts_with("&&") ||
         line.starts_with("||");
}

void addLine(Sections& rule, llvm::StringRef line) {
  if (line.consume_front("Name:")) {
    rule.name = line.ltrim();
  } else if (line.starts_with("Pre:")) {
    if (rule.precondition || !rule.source.empty())
      throw SyntaxError(line.begin(), "a rule has one `Pre:`, before its source; join with `&&`");
    rule.precondition = line.drop_front(4);
  } else if (rule.precondition && rule.source.empty() && continues(*rule.precondition, line)) {
    rule.precondition = {rule.precondition->begin(),
                         size_t(line.end() - rule.precondition->begin())};
  } else if (line != "=>") {
    (rule.arrow.empty() ? rule.source : rule.target).push_back(line);
  } else if (rule.arrow.empty()) {
    rule.arrow = line;
  } else {
    throw SyntaxError(line.begin(), "this rule has a `=>` already; start each rule with `Name:`");
  }
}

void checkComplete(const Sections& rule) {
  if (rule.arrow.empty())
    throw SyntaxError(rule.firstLine.begin(), "this rule lacks a line with `=>` and nothing else");
  if (rule.source.empty() || rule.target.empty())
    throw SyntaxError(rule.arrow.begin(), "expected statements both before and after `=>`");
}

} // namespace

std::vector<Sections> splitIntoRules(llvm::StringRef text) {
  std::vector<Sections> rules;
  unsigned number = 0;
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    ++number;
    line = line.split(';').first.trim();
    if (line.empty())
      continue;
    if (rules.empty() || line.starts_with("Name:") ||
        (line.starts_with("Pre:") && !rules.back().arrow.empty())) {
      rules.emplace_back().firstLine = line;
      rules.back().lineNumber = number;
    }
    addLine(rules.back(), line);
  }
  if (rules.empty())
    throw SyntaxError(text.begin(), "the file holds no rule");
  llvm::for_each(rules, checkComplete);
  return rules;
}

} // namespace assay::alive
