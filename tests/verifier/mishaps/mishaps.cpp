// A library that tests preload into the real program, so that something goes wrong at a chosen
// moment. `MISHAP="MOMENT EVENT TIMES SKIP"` makes EVENT happen at MOMENT, TIMES times in all
// processes together, once a process has passed SKIP such moments. Each time leaves a folder
// `mishap.N` in the current directory. With `SLOWDOWN=N`, all work seems to take N times as long.

#include <dlfcn.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdarg>
#include <cstdlib>
#include <ctime>
#include <sstream>
#include <string>
#include <tuple>

namespace {

struct Plan {
  Plan() {
    const char* text = std::getenv("MISHAP");
    std::istringstream(text != nullptr ? text : "") >> moment >> event >> times >> skip;
    if (const char* factor = std::getenv("SLOWDOWN"))
      std::istringstream(factor) >> slowdown;
  }

  std::string moment;
  std::string event;
  int times = 0;
  int skip = 0;
  int slowdown = 1;
  pid_t program = getpid();
};

// NOLINTNEXTLINE(*-throwing-static-initialization,*-avoid-non-const-global-variables)
Plan plan; // Made before the program forks.

bool isWorker() { return plan.program != 0 && getpid() != plan.program; }

bool isDue(const char* moment) {
  if (plan.times == 0 || plan.moment != moment || plan.skip-- > 0)
    return false;
  for (int time = 0; time < plan.times; ++time)
    if (mkdir(("mishap." + std::to_string(time)).c_str(), S_IRWXU) == 0)
      return true;
  return false;
}

void happen() {
  if (plan.event == "kill" || plan.event == "stop" || plan.event == "terminate")
    raise(plan.event == "kill" ? SIGKILL : plan.event == "stop" ? SIGSTOP : SIGTERM);
  if (plan.event == "linger")
    usleep(30'000);
  std::signal(SIGABRT, SIG_DFL); // A sanitizer would report the crashes below.
  if (plan.event == "crash")
    std::abort();
  // The child keeps the worker's socket open for as long as the program runs.
  if (plan.event == "fork-and-crash") {
    if (fork() != 0)
      std::abort();
    while (kill(plan.program, 0) == 0)
      usleep(10'000);
    _exit(0);
  }
  // As if the processor were taken away for a second, just after this moment.
  if (plan.event == "starve") {
    std::signal(SIGALRM, [](int) { sleep(1); });
    ualarm(2'000, 0);
  }
  while (plan.event == "sleep")
    sleep(1);
  while (plan.event == "spin")
    getppid();
  for (void* volatile block = nullptr; plan.event == "hog"; std::ignore = block)
    block = ::operator new(size_t{1} << 28);
}

void reach(const char* moment) {
  if (isWorker() && isDue(moment))
    happen();
}

template <typename Function> Function* real(Function&, const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

} // namespace

// The labels give these the names of the functions that they stand in for.
#define PREPARE_PASSES                                                                             \
  "_ZN4llvm11PassBuilder22registerModuleAnalysesERNS_15AnalysisManagerINS_6ModuleEJEEE"
void preparePasses(void* builder, void* manager) asm(PREPARE_PASSES);
int openFile(const char* path, int flags, ...) asm("open");
int readClock(clockid_t clock, timespec* time) asm("clock_gettime");
ssize_t receiveBytes(int socket, void* bytes, size_t size, int flags) asm("recv");
ssize_t sendBytes(int socket, const void* bytes, size_t size, int flags) asm("send");
pid_t forkProcess() asm("fork");
int askZ3(void* context, void* solver) asm("Z3_solver_check");

void preparePasses(void* builder, void* manager) {
  reach("pass");
  real(preparePasses, PREPARE_PASSES)(builder, manager);
}

int openFile(const char* path, int flags, ...) {
  va_list rest;
  va_start(rest, flags);
  const int mode = va_arg(rest, int);
  va_end(rest);
  if (std::string_view(path).ends_with(".ll"))
    reach("read");
  return real(openFile, "open")(path, flags, mode);
}

/// Only the engine's deadlines read this clock.
int readClock(clockid_t clock, timespec* time) {
  if (clock == CLOCK_THREAD_CPUTIME_ID)
    reach("check");
  // Not by real(), which allocates: ASan's allocator reads the clock.
  const int status = syscall(SYS_clock_gettime, clock, time);
  // Linux marks the clock of a given thread so.
  const bool isOfThread = clock == CLOCK_THREAD_CPUTIME_ID || (clock < 0 && (clock & 4) != 0);
  if (isOfThread && plan.slowdown > 1) {
    constexpr long second = 1'000'000'000;
    const long slowed = (time->tv_sec * second + time->tv_nsec) * plan.slowdown;
    *time = {slowed / second, slowed % second};
  }
  return status;
}

ssize_t receiveBytes(int socket, void* bytes, size_t size, int flags) {
  reach("receive");
  return real(receiveBytes, "recv")(socket, bytes, size, flags);
}

ssize_t sendBytes(int socket, const void* bytes, size_t size, int flags) {
  const bool isCut = isWorker() && isDue("send");
  const ssize_t sent = real(sendBytes, "send")(socket, bytes, isCut ? size / 2 : size, flags);
  if (isCut)
    happen();
  return sent;
}

int askZ3(void* context, void* solver) {
  reach("z3");
  return real(askZ3, "Z3_solver_check")(context, solver);
}

pid_t forkProcess() {
  if (!isDue(isWorker() ? "command" : "fork"))
    return real(forkProcess, "fork")();
  errno = EAGAIN;
  return -1;
}
