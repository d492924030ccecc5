#pragma once

#include <llvm/ADT/DenseSet.h>

#include <memory>
#include <vector>

namespace llvm {
class BasicBlock;
class Function;
class Instruction;
class Value;
} // namespace llvm

namespace assay {

struct Loop;

/// A block, or a whole loop with that block as its header.
struct Region {
  const llvm::BasicBlock* block;
  std::unique_ptr<Loop> loop;
};

/// Blocks that can all reach each other. A trip ends with an edge to the header; an irreducible
/// loop can also be entered elsewhere.
struct Loop {
  const Loop* parent = nullptr;
  std::vector<const llvm::BasicBlock*> blocks; ///< The header first; inner loops are included.
  llvm::DenseSet<const llvm::BasicBlock*> members;
  std::vector<Region> body; ///< All but the header.

  const llvm::BasicBlock& header() const { return *blocks.front(); }
  bool contains(const llvm::BasicBlock* block) const { return members.contains(block); }
  bool defines(const llvm::Value& value) const;
  /// The blocks that end a trip.
  std::vector<const llvm::BasicBlock*> latches() const;
  /// Those used after the loop, other than by a phi on an edge out of it.
  std::vector<const llvm::Instruction*> escapingValues() const;
};

/// The reachable code of a function. Here and in each body, edges lead only to later regions or to
/// the header of an enclosing loop. Throws NotModelled for loops nested more than 64 deep.
std::vector<Region> regionsOf(const llvm::Function& function);

/// Whether the `!llvm.loop` of a latch has this entry.
bool hasLoopProperty(const llvm::BasicBlock& latch, llvm::StringRef name);

} // namespace assay
