#include "rules/alive/cursor.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

namespace assay::alive {
namespace {

bool isInName(char letter) { return llvm::isAlnum(letter) || letter == '_' || letter == '.'; }

} // namespace

Cursor::Cursor(llvm::StringRef text) : rest_(text) { advance(0); }

void Cursor::advance(size_t length) {
  rest_ = rest_.drop_front(length);
  lastEnd_ = rest_.data();
  while ((rest_ = rest_.ltrim()).starts_with(";"))
    rest_ = rest_.drop_until([](char letter) { return letter == '\n'; });
}

llvm::StringRef Cursor::word() const {
  const size_t sigil = rest_.starts_with("%");
  const size_t length = rest_.drop_front(sigil).take_while(isInName).size();
  return rest_.take_front(length ? sigil + length : 0);
}

llvm::StringRef Cursor::takeWord() {
  const llvm::StringRef taken = word();
  advance(taken.size());
  return taken;
}

bool Cursor::sees(llvm::StringRef token) const {
  return rest_.starts_with(token) &&
         !(isInName(token.back()) && rest_.size() > token.size() && isInName(rest_[token.size()]));
}

bool Cursor::take(llvm::StringRef token) {
  if (!sees(token))
    return false;
  advance(token.size());
  return true;
}

void Cursor::expect(llvm::StringRef token) {
  if (!take(token))
    failExpecting("`" + token.str() + "`");
}

void Cursor::expectEnd() const {
  if (!rest_.empty())
    failExpecting("the end of the line");
}

void Cursor::failExpecting(const std::string& what) const {
  if (rest_.empty())
    throw SyntaxError(lastEnd_, fmt::format("expected {}, but the line ends", what));
  const llvm::StringRef found = word().empty() ? rest_.take_until(llvm::isSpace) : word();
  throw SyntaxError(position(),
                    fmt::format("expected {}, not `{}`", what, found.take_front(20).str()));
}

} // namespace assay::alive
