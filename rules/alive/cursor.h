#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>

namespace assay::alive {

/// A mistake at a place in the text of a rule file.
struct SyntaxError : std::exception {
  SyntaxError(const char* at, std::string message) : at(at), message(std::move(message)) {}

  const char* at;
  std::string message;
};

/// Reads one statement. There is no separate lexer, since `%u` is a value where an operand is due
/// and an operator elsewhere. Blanks and comments are skipped.
class Cursor {
public:
  explicit Cursor(llvm::StringRef text);

  const char* position() const { return rest_.data(); }
  llvm::StringRef rest() const { return rest_; }
  /// The text from `start` to the end of the last token.
  llvm::StringRef since(const char* start) const { return {start, size_t(lastEnd_ - start)}; }

  /// The name or number that comes next, with its `%` if it has one. May be empty.
  llvm::StringRef word() const;
  llvm::StringRef takeWord();

  /// Whether the token comes next. One that ends in a letter must end there.
  bool sees(llvm::StringRef token) const;
  bool take(llvm::StringRef token);
  void expect(llvm::StringRef token);
  void expectEnd() const;

  /// Throws the error that says what was expected here, and what was found.
  [[noreturn]] void failExpecting(const std::string& what) const;

private:
  void advance(size_t length);

  llvm::StringRef rest_;
  const char* lastEnd_ = nullptr;
};

} // namespace assay::alive
