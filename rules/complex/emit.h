#pragma once

#include "rules/complex/node.h"
#include "rules/complex/recipe.h"
#include "rules/complex/target.h"

namespace llvm {
class DominatorTree;
} // namespace llvm

namespace assay::complex {

/// An interleaving instruction, and the node that computes the same.
using Root = std::pair<llvm::Instruction*, const Node*>;

/// Emits `nodes`, which are in order and include their operands, and gives the roots' users the new
/// values. The old instructions stay.
void emit(llvm::ArrayRef<const Node*> nodes, llvm::ArrayRef<Root> roots, const Target& target,
          const Recipe& recipe, const llvm::DominatorTree& dominators);

} // namespace assay::complex
