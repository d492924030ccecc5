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

} // namespace assay::fuzz
