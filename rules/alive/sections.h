#pragma once

#include <llvm/ADT/StringRef.h>

#include <optional>
#include <vector>

namespace assay::alive {

/// The lines of one rule, as parts of the file's text.
struct Sections {
  llvm::StringRef firstLine;
  unsigned lineNumber = 0;
  llvm::StringRef name;
  std::optional<llvm::StringRef> precondition; ///< May span lines.
  std::vector<llvm::StringRef> source;
  llvm::StringRef arrow;
  std::vector<llvm::StringRef> target;
};

/// Cuts a file into rules, each with at least one statement on either side. Throws SyntaxError.
std::vector<Sections> splitIntoRules(llvm::StringRef text);

} // namespace assay::alive
