#pragma once

/// The flags of LLVM's instructions, as bits of one set.

#include <array>
#include <string_view>

namespace llvm {
class Instruction;
} // namespace llvm

namespace assay::patterns {

/// Bit `i` of a set stands for `flagNames[i]`.
constexpr std::array<std::string_view, 15> flagNames{
    "nuw",  "nsw",  "exact", "disjoint", "nneg",     "samesign", "inbounds", "nusw",
    "nnan", "ninf", "nsz",   "arcp",     "contract", "afn",      "reassoc"};

/// The bit of a flag, or zero if there is none of this name.
constexpr unsigned flagNamed(std::string_view name) {
  for (unsigned index = 0; index < flagNames.size(); ++index)
    if (flagNames[index] == name)
      return 1U << index;
  return 0;
}

constexpr unsigned fastMathFlags = (1U << flagNames.size()) - flagNamed("nnan");

/// The flags that an opcode takes, fast-math flags aside.
unsigned flagsAllowed(unsigned opcode);
unsigned flagsAllowed(const llvm::Instruction& instruction);

/// `inbounds` comes with `nusw`, which it implies.
unsigned flagsOf(const llvm::Instruction& instruction);

/// Leaves the instruction with just those of these flags that it takes.
void setFlags(llvm::Instruction& instruction, unsigned flags);

} // namespace assay::patterns
