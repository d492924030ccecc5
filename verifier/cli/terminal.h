#pragma once

#include "verifier/run/run_tasks.h"

#include <chrono>

namespace assay {

/// Whether text that goes to this descriptor may be coloured.
bool takesColour(int descriptor);

/// A line on standard error that shows how far a run is. It is drawn only on a terminal.
class ProgressBar {
public:
  ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { erase(); }

  void draw(const RunCounts& counts, size_t failures);
  /// Makes way for other text, until the next draw().
  void erase();

  bool isOnTerminal() const { return isOnTerminal_; }
  double seconds() const;

private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  double drawnAt_ = 0;
  bool isOnTerminal_;
  bool isDrawn_ = false;
};

} // namespace assay
