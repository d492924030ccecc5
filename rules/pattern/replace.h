#pragma once

#include "rules/pattern/pattern.h"

namespace llvm {
class Instruction;
class Value;
} // namespace llvm

namespace assay::patterns {

/// What takes the place of a matched instruction.
struct Replacement {
  llvm::Value* value;
  std::vector<llvm::Instruction*> made; ///< In order, just before that instruction.
};

/// Why the pattern can match nothing, if so.
std::optional<std::string> obstacleToMatching(const Pattern& pattern);

/// Builds the pattern's target, if the rule applies at `root`. If `allowed` is not empty, each of
/// the pattern's variable widths must be in it.
std::optional<Replacement> buildReplacement(const Pattern& pattern, llvm::Instruction& root,
                                            llvm::ArrayRef<unsigned> allowed);

} // namespace assay::patterns
