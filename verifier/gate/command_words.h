#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>
#include <vector>

namespace assay {

/// One command of a `RUN:` line.
struct ShellCommand {
  std::vector<std::string> words; ///< Without quotes and redirections.
  std::string input;              ///< The word after `<`.
};

/// Commands that are joined by `|`.
using ShellPipeline = std::vector<ShellCommand>;

/// Splits a line at `;`, `&&` and `||`, and expands nothing. Throws InputError for an open quote.
std::vector<ShellPipeline> splitCommands(llvm::StringRef line);

} // namespace assay
