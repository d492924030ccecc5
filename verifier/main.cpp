#include "verifier/cli/command_line.h"

#include <csignal>
#include <cstdlib>

int main(int argc, char** argv) {
  // A closed pipe or a file size limit is then a failed write, which gets a message and status 2.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  // Nothing is buffered, and the destructors of LLVM's globals take longer than a small check.
  std::_Exit(static_cast<int>(assay::runCommandLine({argv + 1, argv + argc})));
}
