#include "verifier/input/passes/process_status.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/MemoryBuffer.h>

namespace assay {

ProcessStatus statusOfProcess(pid_t process) {
  const auto file = llvm::MemoryBuffer::getFileAsStream("/proc/" + llvm::Twine(process) + "/stat");
  if (!file)
    return {};
  // "PID (NAME) STATE PARENT ...", where the name may hold anything.
  const auto [state, rest] = (*file)->getBuffer().rsplit(") ").second.split(' ');
  ProcessStatus status{state == "R"};
  llvm::to_integer(rest.split(' ').first, status.parent);
  return status;
}

} // namespace assay
