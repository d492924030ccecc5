// What a program needs in order to run under ASan and UBSan, so that the product has no special
// case for them. The linker sends the program's calls of `f` to `__wrap_f`.

#include <sanitizer/allocator_interface.h>
#include <sanitizer/lsan_interface.h>
#include <sys/resource.h>
#include <sys/socket.h>

#include <atomic>
#include <cstdlib>
#include <ctime>
#include <new>

// The runtime and the linker choose the names, and their callbacks have no place for state.
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming,*-non-const-global-*)

namespace {

std::atomic<size_t> mostBytes = 0;

void onAllocation(const volatile void*, size_t size) {
  constexpr size_t step = 1 << 20; // Asking for the total is slow.
  static std::atomic<size_t> unchecked = 0;
  unchecked += size;
  if (unchecked < step)
    return;
  unchecked = 0;
  if (__sanitizer_get_current_allocated_bytes() > mostBytes)
    (std::get_new_handler() ? std::get_new_handler() : std::abort)();
}

} // namespace

extern "C" {

int __real_setrlimit(int resource, const rlimit* limit);
ssize_t __real_send(int socket, const void* bytes, size_t length, int flags);
[[noreturn]] void __real__Exit(int status);

/// LLVM's libraries are not instrumented, and so would not unpoison what our copies of their inline
/// allocators poison. A failed assertion aborts, and is to be reported like any other fault.
const char* __asan_default_options() { return "allow_user_poisoning=0:handle_abort=1"; }

const char* __ubsan_default_options() { return "print_stacktrace=1"; }

/// ASan's shadow memory alone is past any cap, so the cap is put on the live allocations.
int __wrap_setrlimit(int resource, const rlimit* limit) {
  if (resource != RLIMIT_DATA)
    return __real_setrlimit(resource, limit);
  if (mostBytes.exchange(limit->rlim_cur) == 0)
    __sanitizer_install_malloc_and_free_hooks(onAllocation, [](const volatile void*) {});
  return 0;
}

/// A worker is killed and never exits, so it looks for leaks as it answers, once a second.
ssize_t __wrap_send(int socket, const void* bytes, size_t length, int flags) {
  static std::clock_t last = 0;
  const std::clock_t now = std::clock();
  // The clock starts again in a forked process.
  if (last = now < last ? 0 : last; now - last > CLOCKS_PER_SEC) {
    if (__lsan_do_recoverable_leak_check() != 0)
      __real__Exit(EXIT_FAILURE);
    last = std::clock();
  }
  return __real_send(socket, bytes, length, flags);
}

/// The program ends without its exit handlers, and the search for leaks is one of them.
[[noreturn]] void __wrap__Exit(int status) {
  __lsan_do_leak_check();
  __real__Exit(status);
}
}

// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming,*-non-const-global-*)
