#include "oracles/run/emulator.h"

#include <fmt/format.h>
#include <llvm/ADT/ScopeExit.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Linker/Linker.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Program.h>
#include <llvm/Support/ScopedPrinter.h>

#include <fstream>

namespace assay::oracles {
namespace {

/// Sets the floating-point control register, and ends with Linux's `write` and `exit`.
constexpr std::string_view linuxStart = R"(
define void @_start() {{
  call void @llvm.aarch64.set.fpcr(i64 {1})
  call void @run()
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
  call void @run()
  %file = call i32 @host(i32 1, ptr @open)
  store i32 %file, ptr @write
  call i32 @host(i32 5, ptr @write)
  call i32 @host(i32 24, ptr inttoptr (i32 u0x20026 to ptr))
  unreachable
}}
)";

constexpr std::string_view repeat = R"(
define void @repeat(ptr %function, ptr %input, ptr %output, i32 %runs, i32 %in, i32 %out) {
  br label %next
next:
  %run = phi i32 [0, %0], [%following, %next]
  %read = mul i32 %run, %in
  %written = mul i32 %run, %out
  %from = getelementptr i8, ptr %input, i32 %read
  %to = getelementptr i8, ptr %output, i32 %written
  call void %function(ptr %from, ptr %to)
  %following = add i32 %run, 1
  %more = icmp ult i32 %following, %runs
  br i1 %more, label %next, label %done
done:
  ret void
}
)";

constexpr unsigned flushToZero = 1U << 24;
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

/// The `size` bytes that a module's `void @run()` leaves in `@output`.
std::string outputOf(Machine machine, const std::string& module, std::size_t size) {
  llvm::SmallString<64> folder;
  if (const std::error_code error = llvm::sys::fs::createUniqueDirectory("assay-arm", folder))
    throw std::system_error(error);
  const llvm::scope_exit tidy([&] { std::ignore = llvm::sys::fs::remove_directories(folder); });
  const auto path = [&](const char* name) { return (folder + "/" + name).str(); };

  const bool isBoard = machine == Machine::CortexM55;
  std::ofstream(path("test.ll"))
      << module << fmt::format("@output = global [{} x i8] zeroinitializer, align 32\n", size)
      << fmt::format(fmt::runtime(isBoard ? boardStart : linuxStart), size,
                     machine == Machine::FlushingAArch64 ? flushToZero : 0);
  // Higher levels would run the very rewrites that the model is there to check.
  execute(fmt::format("llc-22 -O0 -global-isel=false -fast-isel=false -filetype=obj {} -o",
                      isBoard ? "-mtriple=thumbv8.1m.main-none-eabihf -mattr=+mve.fp"
                              : "-mtriple=aarch64-linux -mattr=+complxnum,+fullfp16,+sve2"),
          {path("test.o"), path("test.ll")});
  execute(isBoard ? "ld.lld-22 --omagic --image-base=0 --section-start=.vectors=0 "
                    "--defsym=__aeabi_unwind_cpp_pr0=0 --defsym=__aeabi_unwind_cpp_pr1=0 -o"
                  : "ld.lld-22 -o",
          {path("test"), path("test.o")});
  // The board always has a network card, which wants a peer; this one leads nowhere.
  execute(isBoard ? "qemu-system-arm -M mps3-an547 -display none -serial none -monitor none "
                    "-nic user,restrict=on -semihosting -kernel"
                  : fmt::format("qemu-aarch64 -cpu max,sve-default-vector-length={}",
                                16 * emulatedVscale),
          {path("test")}, path("output"));
  return (*llvm::MemoryBuffer::getFile(path("output")))->getBuffer().str();
}

} // namespace

std::vector<std::string> emulate(Machine machine, llvm::ArrayRef<Program*> programs) {
  std::unique_ptr<llvm::Module> all;
  std::string inputs;
  std::string calls;
  std::size_t size = 0;
  for (auto [number, program] : llvm::enumerate(programs)) {
    std::unique_ptr<llvm::Module> module = program->takeModule();
    module->setTargetTriple({});
    module->setDataLayout("");
    for (llvm::Function& function : *module)
      if (!function.isDeclaration())
        function.setName(fmt::format("{}.{}", function.getName().str(), number));
    if (!all)
      all = std::move(module);
    else if (llvm::Linker::linkModules(*all, std::move(module)))
      throw std::runtime_error("the programs do not link");

    llvm::raw_string_ostream text(inputs);
    text << fmt::format("@input.{} = global [{} x i8] c\"", number, program->inputs().size());
    llvm::printEscapedString(program->inputs(), text);
    text << "\", align 32\n";
    calls +=
        fmt::format("call void @repeat(ptr @run.{0}, ptr @input.{0}, ptr getelementptr (i8, "
                    "ptr @output, i32 {1}), i32 {2}, i32 {3}, i32 {4})\n",
                    number, size, program->runs(), program->inputSize(), program->outputSize());
    size += program->runs() * program->outputSize();
  }
  std::string rest = outputOf(machine,
                              fmt::format("{}{}{}define void @run() {{\n{}ret void\n}}\n",
                                          llvm::to_string(*all), inputs, repeat, calls),
                              size);
  if (rest.size() != size)
    throw std::runtime_error("QEMU gave too little output");
  std::vector<std::string> outputs;
  for (const Program* program : programs) {
    outputs.push_back(rest.substr(0, program->runs() * program->outputSize()));
    rest.erase(0, outputs.back().size());
  }
  return outputs;
}

} // namespace assay::oracles
