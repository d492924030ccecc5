#pragma once

#include "rules/pattern/pattern.h"

#include <llvm/ADT/DenseSet.h>

namespace llvm {
class Function;
class Value;
} // namespace llvm

namespace assay::patterns {

enum class PairWidths : std::uint8_t {
  AsWritten,
  General, ///< Each integer width but i1 becomes a variable, as far as the instructions allow.
};

/// The pattern that a source and a target function state. Arguments are wildcards, and those that
/// feed an `llvm.assume` match constants. What cannot be a pattern is named in `unsupported`.
Pattern patternFromPair(const llvm::Function& source, const llvm::Function& target,
                        PairWidths widths);

/// The calls of `llvm.assume`, and all that they are computed from.
llvm::DenseSet<const llvm::Value*> assumedValues(const llvm::Function& function);

/// As LLVM prints it: "%x", or "%3".
std::string nameOf(const llvm::Value& value);

} // namespace assay::patterns
