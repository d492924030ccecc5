#pragma once

/// A rewrite replaces only its root. The source's other instructions stay for their other users,
/// and for the target if it uses them.

#include "rules/pattern/pattern.h"

namespace llvm {
class Value;
} // namespace llvm

namespace assay::patterns {

/// The source's values below the root that come from a `freeze` and lack `hasOneUse`.
std::vector<NodeId> frozenValuesSeenOutside(const Pattern& pattern);

/// The `freeze`s that those come from.
std::vector<NodeId> freezesSeenOutside(const Pattern& pattern);

/// Whether a proof of the pattern covers a match with these values of the source's nodes.
bool survivorsAreAsProved(const Pattern& pattern, llvm::ArrayRef<llvm::Value*> values);

} // namespace assay::patterns
