#include "encoders/llvm/io/functions.h"

#include "encoders/llvm/surroundings.h"

#include <fmt/format.h>
#include <llvm/Analysis/TargetLibraryInfo.h>

namespace assay {
namespace {

using enum llvm::LibFunc;

enum Trait : std::uint8_t { Prints = 1, MayUnwind = 2, MayFree = 4, OnlyReads = 8 };

struct IoFunction {
  llvm::LibFunc function;
  /// A letter for each fixed parameter. `s` is a string, `r` is only read, `w` only written and `m`
  /// both; none of these is captured. Of `-`, nothing is known.
  std::string_view parameters;
  unsigned traits = 0;
};

constexpr IoFunction ioFunctions[] = {
    {LibFunc_printf, "s", Prints},
    {LibFunc_fprintf, "ms", Prints},
    {LibFunc_puts, "s", Prints},
    {LibFunc_fputs, "sm", Prints},
    {LibFunc_fwrite, "r--m", Prints},
    {LibFunc_putchar, "-", Prints},
    {LibFunc_fputc, "-m", Prints},
    {LibFunc_putc, "-m"},
    {LibFunc_vprintf, "s-"},
    {LibFunc_vfprintf, "ms-"},
    {LibFunc_perror, "r"},
    {LibFunc_getchar, ""},
    {LibFunc_getc, "m"},
    {LibFunc_fgetc, "m"},
    {LibFunc_ungetc, "-m"},
    {LibFunc_fread, "w--m"},
    {LibFunc_feof, "m"},
    {LibFunc_ferror, "m", OnlyReads},
    {LibFunc_fflush, "m"},
    {LibFunc_fileno, "m"},
    {LibFunc_fseek, "m--"},
    {LibFunc_fseeko, "m--"},
    {LibFunc_ftell, "m"},
    {LibFunc_ftello, "m"},
    {LibFunc_rewind, "m"},
    {LibFunc_fclose, "m", MayFree},
    {LibFunc_remove, "s"},
    {LibFunc_rename, "ss"},
    {LibFunc_unlink, "s"},
    {LibFunc_open, "s-", MayUnwind},
    {LibFunc_read, "-m-", MayUnwind},
    {LibFunc_write, "-r-", MayUnwind},
};

const IoFunction* rowOf(llvm::LibFunc function) {
  const auto* row = std::ranges::find(ioFunctions, function, &IoFunction::function);
  return row == std::end(ioFunctions) ? nullptr : row;
}

} // namespace

bool isIoFunction(llvm::LibFunc function) { return rowOf(function) != nullptr; }

bool isOutputFunction(llvm::LibFunc function) {
  return isIoFunction(function) && (rowOf(function)->traits & Prints) != 0;
}

void restrictIoConduct(llvm::LibFunc function, Conduct& conduct) {
  const IoFunction& row = *rowOf(function);
  const Permission most = (row.traits & OnlyReads) != 0 ? reading : Permission();
  conduct.memory = conduct.memory & most;
  conduct.hidden = conduct.hidden & most;
  conduct.unwinds &= (row.traits & MayUnwind) != 0;
  conduct.frees &= (row.traits & MayFree) != 0;
  for (auto [index, letter] : llvm::enumerate(row.parameters)) {
    if (letter == '-')
      continue;
    Conduct::Argument& argument = conduct.arguments[index];
    argument.permission = argument.permission & (letter == 'm'   ? most
                                                 : letter == 'w' ? writing
                                                                 : reading);
    argument.captures = false;
    conduct.promises.insert(noCaptureOf(index));
  }
}

void checkIoArguments(llvm::LibFunc function, IntrinsicCall& call) {
  for (auto [index, letter] : llvm::enumerate(rowOf(function)->parameters)) {
    const std::string what = fmt::format("argument {} of {}", index + 1, call.name);
    Value& argument = call.arguments[index];
    argument = call.frame.execution().requireWellDefined(argument, what + " is undef or poison");
    if (letter == 's')
      memoryOf(call.frame)
          .access({.pointer = pointerIn(argument),
                   .size = bytesAt(pointerIn(argument), 1),
                   .kind = probing,
                   .what = what});
  }
}

} // namespace assay
