#include "verifier/run/interruption.h"

#include <poll.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace assay {

Interruption::Interruption() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGTERM);
  descriptor_ = signalfd(-1, &signals, SFD_NONBLOCK | SFD_CLOEXEC);
  if (descriptor_ < 0)
    throw std::system_error(errno, std::generic_category(), "cannot watch for Ctrl-C");
  sigprocmask(SIG_BLOCK, &signals, &previous_);
}

bool Interruption::happened() const {
  pollfd signals{descriptor_, POLLIN, 0};
  return poll(&signals, 1, 0) > 0;
}

Interruption::~Interruption() {
  // A signal that is still pending would end the program now.
  for (signalfd_siginfo signal{}; read(descriptor_, &signal, sizeof signal) > 0;)
    ;
  close(descriptor_);
  sigprocmask(SIG_SETMASK, &previous_, nullptr);
}

} // namespace assay
