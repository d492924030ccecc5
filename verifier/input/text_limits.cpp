// LLVM's and MLIR's parsers recurse for each bracket, and have no limits of their own. This knows
// just enough of both syntaxes to measure a text first; all other mistakes are left to them.

#include "verifier/input/text_limits.h"

#include "encoders/semantics/limits.h"
#include "verifier/input/errors.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>

namespace assay {
namespace {

bool isNamePart(char c) { return llvm::isAlnum(c) || c == '_' || c == '.' || c == '$'; }

class Scanner {
public:
  Scanner(std::string_view path, llvm::StringRef text, bool isLlvm)
      : path_(path), text_(text), isLlvm_(isLlvm) {}

  void scan() {
    while (at_ < text_.size()) {
      const char c = text_[at_++];
      switch (c) {
      case '"': skipString(); break;
      case ';':
      case '/':
        if (isLlvm_ ? c == ';' : c == '/' && next() == '/')
          at_ = text_.find('\n', at_);
        break;
      case '(':
      case '[':
      case '{':
      case '<': open(c); break;
      case ')':
      case ']':
      case '}':
      case '>': close(c); break;
      case '+':
      case '*':
      case '-':
        if (c == '-' && next() == '>')
          ++at_;
        else if (!isLlvm_)
          reach(++operators_);
        break;
      case ',': operators_ = 0; break;
      case '\n':
        operators_ = 0;
        if (brackets_.empty())
          defined_ = nullptr;
        break;
      case '%':
      case '!':
        if (c == (isLlvm_ ? '%' : '!') && (defined_ != nullptr || brackets_.empty()))
          readTypeName();
        break;
      default:
        if (llvm::isDigit(c))
          readNumber();
      }
    }
  }

private:
  char next() const { return at_ < text_.size() ? text_[at_] : '\0'; }

  [[noreturn]] void refuse(const std::string& what) const {
    throw InputError(fmt::format("{}:{}: {}", path_, text_.take_front(at_).count('\n') + 1, what));
  }

  void skipString() {
    for (; at_ < text_.size() && text_[at_] != '"'; ++at_)
      at_ += !isLlvm_ && text_[at_] == '\\';
    ++at_;
  }

  /// Notes something that lies this far below the open brackets.
  void reach(size_t below) {
    const size_t depth = brackets_.size() + below;
    if (depth > limits::nesting)
      refuse(fmt::format("the nesting is deeper than the limit of {} levels", limits::nesting));
    if (defined_ != nullptr)
      *defined_ = std::max(*defined_, depth);
  }

  void open(char bracket) {
    brackets_.push_back(bracket);
    reach(0);
  }

  /// In MLIR, `<` and `>` may also be comparisons.
  void close(char bracket) {
    while (bracket != '>' && brackets_.ends_with('<'))
      brackets_.pop_back();
    if (!brackets_.empty() && (bracket != '>' || brackets_.ends_with('<')))
      brackets_.pop_back();
  }

  /// A name stands for all the nesting of its definition.
  void readTypeName() {
    const size_t start = at_;
    if (next() == '"') {
      ++at_;
      skipString();
    }
    while (isNamePart(next()))
      ++at_;
    const llvm::StringRef name = text_.slice(start, at_);
    if (defined_ != nullptr)
      reach(next() == '*' ? 0 : depths_.lookup(name)); // An old pointer keeps none of it.
    else if (text_.substr(at_).ltrim(' ').starts_with("="))
      defined_ = &depths_[name];
  }

  void readNumber() {
    const size_t start = at_ - 1;
    while (llvm::isDigit(next()))
      ++at_;
    if (at_ - start > limits::digits)
      refuse(fmt::format("a number is longer than the limit of {} digits", limits::digits));
    std::uint64_t lanes = 0;
    if (!isLlvm_ || !brackets_.ends_with('<') || !text_.substr(at_).starts_with(" x ") ||
        !llvm::to_integer(text_.slice(start, at_), lanes, 10) || lanes <= limits::speltLanes)
      return;
    // Elsewhere such a type costs only the function that uses it.
    const llvm::StringRef value = text_.substr(at_, 64).split('>').second.ltrim();
    const llvm::StringRef before = text_.take_front(start).take_back(256);
    if (value.starts_with("splat") ||
        before.substr(before.rfind('\n') + 1).contains("shufflevector"))
      refuse(fmt::format("a splat or shuffle is wider than the limit of {} lanes",
                         limits::speltLanes));
  }

  std::string_view path_;
  llvm::StringRef text_;
  bool isLlvm_;
  size_t at_ = 0;
  std::string brackets_;
  size_t operators_ = 0; ///< In the expression so far, each of which may add a level.
  llvm::StringMap<size_t> depths_;
  size_t* defined_ = nullptr; ///< The depth of the type whose definition this is.
};

} // namespace

void requireWithinLimits(std::string_view path, std::string_view text, Language language) {
  if (!isBinaryIr(text))
    Scanner(path, text, language == Language::Llvm).scan();
}

} // namespace assay
