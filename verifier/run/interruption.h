#pragma once

#include <csignal>

namespace assay {

/// While it lives, Ctrl-C and SIGTERM do not end the program, but make a descriptor readable.
class Interruption {
public:
  Interruption();
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  ~Interruption();

  bool happened() const;
  int descriptor() const { return descriptor_; }

private:
  sigset_t previous_{};
  int descriptor_ = -1;
};

} // namespace assay
