#include "verifier/cli/terminal.h"

#include "verifier/cli/output.h"

#include <fmt/format.h>
#include <llvm/Support/Process.h>
#include <unistd.h>

namespace assay {
namespace {

using llvm::sys::Process;

constexpr size_t barWidth = 20;
constexpr double secondsPerFrame = 0.1;

bool isTerminal(int descriptor) {
  return Process::FileDescriptorIsDisplayed(descriptor) && Process::GetEnv("TERM") != "dumb";
}

} // namespace

bool takesColour(int descriptor) {
  return isTerminal(descriptor) && Process::GetEnv("NO_COLOR").value_or("").empty();
}

ProgressBar::ProgressBar() : isOnTerminal_(isTerminal(STDERR_FILENO)) {}

double ProgressBar::seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

void ProgressBar::draw(const RunCounts& counts, size_t failures) {
  if (!isOnTerminal_ || counts.tasks == 0 ||
      seconds() - (isDrawn_ ? drawnAt_ : 0) < secondsPerFrame)
    return;
  drawnAt_ = seconds();
  isDrawn_ = true;
  // Wrapping is off while it is written, so that it stays one line in a narrow window.
  printAside(fmt::format("\r\x1b[K\x1b[?7l[{:.<{}}] {}/{}, {} checks, {} failed, {:.0f} s\x1b[?7h",
                         std::string(barWidth * counts.finished / counts.tasks, '#'), barWidth,
                         counts.finished, counts.tasks, counts.checks, failures, drawnAt_));
}

void ProgressBar::erase() {
  if (std::exchange(isDrawn_, false))
    printAside("\r\x1b[K");
}

} // namespace assay
