#pragma once

#include "rules/pattern/pattern.h"

namespace assay::patterns {

/// The bits of each of a pattern's widths.
using Typing = llvm::SmallVector<unsigned, 6>;

/// Whether the typing meets each of the pattern's constraints.
bool admits(const Pattern& pattern, const Typing& typing);

/// The widths that are variables.
std::vector<WidthId> variablesOf(const Pattern& pattern);

/// The typings to check.
struct Typings {
  std::vector<Typing> list; ///< Small widths first.
  /// The variables for which a proof at the widest width stands for the narrower ones.
  std::vector<WidthId> shared;
  /// If there were too many, the list holds only those up to this width.
  std::optional<unsigned> bound;
};

enum class Sharing : std::uint8_t { Off, On };

/// The typings whose variables are among `allowed`, which is sorted.
Typings typingsOf(const Pattern& pattern, llvm::ArrayRef<unsigned> allowed, Sharing sharing);

/// Such as "i1, i3 to i8", for sorted widths.
std::string describeWidths(llvm::ArrayRef<unsigned> widths);

/// Such as "i8", or "%x: i3, %r: i8" where there are several variables.
std::string describeTyping(const Pattern& pattern, const Typing& typing);

/// One line on all the typings whose variables are among `allowed`.
std::string describeScope(const Pattern& pattern, llvm::ArrayRef<unsigned> allowed);

} // namespace assay::patterns
