#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>
#include <vector>

namespace assay::edit {

/// A piece of a listing. Its address says where it is.
using Text = llvm::StringRef;

/// New text for a piece. An empty piece makes it an insertion.
struct Change {
  Text place;
  std::string text;
};

/// An instruction or op.
struct Statement {
  Text line;
  Text whole;  ///< With the lines of its regions or cases, and the last newline.
  Text header; ///< The first line of its function.
  Text result; ///< Empty if it has none.
  Text operation;
  std::vector<Text> operands; ///< The words of its line, after the operation, that start with `%`.
};

/// A module as LLVM or MLIR printed it, cut into statements. The text must outlive it.
class Listing {
public:
  Listing(Text text, bool isMlir);

  Text text() const { return text_; }
  bool isMlir() const { return isMlir_; }
  const std::vector<Statement>& statements() const { return statements_; }

  /// The arguments of a statement's function, and the results that come before it.
  std::vector<Text> valuesBefore(const Statement& statement) const;
  /// The places where a value of a statement's function is an operand.
  std::vector<Text> usesOf(Text value, const Statement& statement) const;
  /// The types that a statement's result may have.
  std::vector<Text> likelyTypes(const Statement& statement) const;

  /// The text after the changes. Of two that overlap, the earlier one is made.
  std::string with(std::vector<Change> changes) const;

private:
  Text text_;
  bool isMlir_;
  std::vector<Statement> statements_;
};

/// Names, keywords, numbers and strings.
std::vector<Text> wordsOf(Text text);
/// The scalar, vector and tensor types that the text spells out.
std::vector<Text> typesIn(Text text);
/// The literals of a line, without sizes and alignments.
std::vector<Text> numbersIn(Text line);
/// The start of `text`, up to the bracket that closes its first `open`.
Text throughClosing(Text text, char open, char close);

inline Text between(const char* begin, const char* end) {
  return {begin, static_cast<size_t>(end - begin)};
}
inline Text before(Text text) { return text.take_front(0); }
inline Text after(Text text) { return text.drop_front(text.size()); }

} // namespace assay::edit
