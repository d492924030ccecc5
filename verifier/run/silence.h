#pragma once

#include <fcntl.h>
#include <unistd.h>

namespace assay {

/// While it lives, what a worker prints goes nowhere. Its standard output is its standard error.
class Silence {
public:
  Silence() : saved_(fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0)) {
    if (const int nowhere = saved_ < 0 ? -1 : open("/dev/null", O_WRONLY); nowhere >= 0)
      moveToStreams(nowhere);
  }
  Silence(const Silence&) = delete;
  Silence& operator=(const Silence&) = delete;
  ~Silence() {
    if (saved_ >= 0)
      moveToStreams(saved_);
  }

private:
  static void moveToStreams(int descriptor) {
    dup2(descriptor, STDOUT_FILENO);
    dup2(descriptor, STDERR_FILENO);
    close(descriptor);
  }

  int saved_;
};

} // namespace assay
