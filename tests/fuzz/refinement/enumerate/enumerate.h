#pragma once

#include "outside.h"

namespace llvm {
class Function;
} // namespace llvm

namespace assay::fuzz {

/// What enumerating the behaviours of a pair shows.
struct Truth {
  enum class Kind : std::uint8_t {
    Refines,
    Fails,
    RefinesWhereTried, ///< Some surroundings were left out.
    Unclear,
  };
  Kind kind;
  std::string detail = {}; ///< The surroundings in which it fails, or why it is unclear.
};

/// Decides refinement by trying everything. Nothing below this folder shares code with the program.
Truth tryEverything(const llvm::Function& source, const llvm::Function& target, Bytes bytes);

/// Numbers for the arguments of a function, and one that it may then return.
struct Run {
  std::vector<std::uint64_t> arguments;
  std::uint64_t result;
};

/// For a function of scalars, a run for each choice of numbers that gives no poison or UB, as far
/// as that is clear.
std::vector<Run> definedRuns(const llvm::Function& function);

} // namespace assay::fuzz
