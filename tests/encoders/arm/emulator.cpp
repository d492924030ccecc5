#include "emulator.h"

#include <fmt/format.h>
#include <llvm/ADT/ScopeExit.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Program.h>

#include <fstream>

namespace assay::arm {
namespace {

/// Linux's `write` and `exit`.
constexpr std::string_view linuxStart = R"(
define void @_start() {{
  call void @run(ptr @output)
  call i64 asm sideeffect "svc 0", "={{x0}},{{x8}},0,{{x1}},{{x2}},~{{memory}}"(i64 64, i64 1, ptr @output, i64 {0})
  call void asm sideeffect "svc 0", "{{x8}},{{x0}}"(i64 93, i64 0)
  unreachable
}}
)";

/// QEMU's user mode has no M-profile processor, so this runs on a bare board. It switches the
/// vector unit on, then opens the console, writes and exits by semihosting.
constexpr std::string_view boardStart = R"(
@vectors = constant [2 x ptr] [ptr inttoptr (i32 u0x20080000 to ptr), ptr @_start], section ".vectors"
@console = constant [4 x i8] c":tt\00"
@open = constant {{ptr, i32, i32}} {{ptr @console, i32 4, i32 3}}
@write = global {{i32, ptr, i32}} {{i32 0, ptr @output, i32 {0}}}

define i32 @host(i32 %operation, ptr %block) {{
  %answer = call i32 asm sideeffect "bkpt 0xab", "={{r0}},0,{{r1}},~{{memory}}"(i32 %operation, ptr %block)
  ret i32 %answer
}}

define void @_start() {{
  store volatile i32 u0xF00000, ptr inttoptr (i32 u0xE000ED88 to ptr)
  call void asm sideeffect "dsb; isb", "~{{memory}}"()
  call void @run(ptr @output)
  %file = call i32 @host(i32 1, ptr @open)
  store i32 %file, ptr @write
  call i32 @host(i32 5, ptr @write)
  call i32 @host(i32 24, ptr inttoptr (i32 u0x20026 to ptr))
  unreachable
}}
)";

constexpr unsigned secondsPerTool = 120;

void execute(llvm::StringRef command, llvm::ArrayRef<llvm::StringRef> files,
             std::optional<llvm::StringRef> output = {}) {
  llvm::SmallVector<llvm::StringRef> words;
  llvm::SplitString(command, words);
  llvm::append_range(words, files);
  const llvm::ErrorOr<std::string> program = llvm::sys::findProgramByName(words[0]);
  if (!program)
    throw std::runtime_error(words[0].str() + " is missing; scripts/build installs it");
  if (llvm::sys::ExecuteAndWait(*program, words, std::nullopt, {"", output, std::nullopt},
                                secondsPerTool) != 0)
    throw std::runtime_error(command.str() + " failed");
}

} // namespace

std::string emulate(Machine machine, const std::string& module, std::size_t size) {
  llvm::SmallString<64> folder;
  if (const std::error_code error = llvm::sys::fs::createUniqueDirectory("assay-arm", folder))
    throw std::system_error(error);
  const llvm::scope_exit tidy([&] { std::ignore = llvm::sys::fs::remove_directories(folder); });
  const auto path = [&](const char* name) { return (folder + "/" + name).str(); };

  const bool isBoard = machine == Machine::CortexM55;
  std::ofstream(path("test.ll"))
      << module << fmt::format("@output = global [{} x i8] zeroinitializer, align 32\n", size)
      << fmt::format(fmt::runtime(isBoard ? boardStart : linuxStart), size);
  // Higher levels would run the very rewrites that the model is there to check.
  execute(fmt::format("llc-22 -O0 -filetype=obj {} -o",
                      isBoard ? "-mtriple=thumbv8.1m.main-none-eabihf -mattr=+mve.fp"
                              : "-mtriple=aarch64-linux -mattr=+complxnum,+fullfp16,+sve2"),
          {path("test.o"), path("test.ll")});
  execute(isBoard ? "ld.lld-22 --omagic --image-base=0 --section-start=.vectors=0 "
                    "--defsym=__aeabi_unwind_cpp_pr0=0 --defsym=__aeabi_unwind_cpp_pr1=0 -o"
                  : "ld.lld-22 -o",
          {path("test"), path("test.o")});
  execute(isBoard ? "qemu-system-arm -M mps3-an547 -display none -serial none -monitor none "
                    "-nic none -semihosting -kernel"
                  : fmt::format("qemu-aarch64 -cpu max,sve-default-vector-length={}",
                                16 * emulatedVscale),
          {path("test")}, path("output"));
  return (*llvm::MemoryBuffer::getFile(path("output")))->getBuffer().str();
}

} // namespace assay::arm
