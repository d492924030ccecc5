#pragma once

#include <string>
#include <vector>

namespace assay {

struct ShellResult {
  int status; ///< As a shell gives it: 128 + N after signal N.
  std::string output;
  std::string errors;
};

/// Runs a shell command with these further arguments, and with `input` as its standard input. The
/// command and all that it started end when it does, or when this process does. Throws
/// std::system_error if the machine cannot run it.
ShellResult runInShell(const std::string& command, const std::vector<std::string>& arguments,
                       const std::string& input);

} // namespace assay
