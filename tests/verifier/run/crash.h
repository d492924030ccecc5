#pragma once

#include <csignal>
#include <cstdlib>

/// Aborts without the report of a sanitizer, which would fail the test.
[[noreturn]] inline void crashOnPurpose() {
  std::signal(SIGABRT, SIG_DFL);
  std::abort();
}
