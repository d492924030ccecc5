#include "verifier/run/stack.h"

#include "encoders/semantics/limits.h"

#include <sys/auxv.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

namespace assay {
namespace {

/// Any other fault has its default action.
void onFault(int, siginfo_t* fault, void*) {
  constexpr rlim_t largestFrame = 1U << 20;
  rlimit limit{};
  getrlimit(RLIMIT_STACK, &limit);
  // The program's path is at the top of the stack.
  const rlim_t depth = getauxval(AT_EXECFN) - reinterpret_cast<std::uintptr_t>(fault->si_addr);
  if (depth + largestFrame - limit.rlim_cur < 2 * largestFrame)
    _exit(stackOverflowStatus);
  raise(SIGSEGV);
}

} // namespace

void guardStack() {
  rlimit limit{};
  getrlimit(RLIMIT_STACK, &limit);
  limit.rlim_cur =
      std::min(limit.rlim_max, std::max<rlim_t>(limit.rlim_cur, limits::stackMebibytes << 20));
  setrlimit(RLIMIT_STACK, &limit);

  struct sigaction action{};
  sigaction(SIGSEGV, nullptr, &action);
  if (action.sa_handler != SIG_DFL)
    return; // A sanitizer has more to say.
  static char room[1U << 16];
  const stack_t spare{.ss_sp = room, .ss_flags = 0, .ss_size = sizeof(room)};
  sigaltstack(&spare, nullptr);
  action.sa_sigaction = onFault;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
  sigaction(SIGSEGV, &action, nullptr);
}

} // namespace assay
