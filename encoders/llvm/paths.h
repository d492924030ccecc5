#pragma once

#include "encoders/term/term.h"

#include <llvm/Analysis/PostDominators.h>
#include <llvm/IR/Dominators.h>

#include <vector>

namespace assay {

/// The conditions under which control reaches the blocks of a function without loops.
class Paths {
public:
  /// A predecessor, and when control comes from it, given that the block is entered at all.
  struct Arrival {
    const llvm::BasicBlock* from;
    Term when;
  };

  /// Throws NotModelled if a cycle can be reached.
  Paths(Graph& graph, const llvm::Function& function);

  /// The reachable blocks, each after its predecessors.
  llvm::ArrayRef<const llvm::BasicBlock*> blocks() const { return blocks_; }

  /// Control that is in `from` goes on to `to` if `when` holds. Edges that repeat add up.
  void addEdge(const llvm::BasicBlock& from, const llvm::BasicBlock& to, Term when);

  /// Call for each of `blocks` in turn, after adding the edges that leave those before it.
  std::vector<Arrival> enter(const llvm::BasicBlock& block);

  /// When an entered block runs.
  Term reached(const llvm::BasicBlock& block) { return reachedFrom(&block, blocks_.front()); }

private:
  using Block = const llvm::BasicBlock*;

  Block dominatorOf(Block block) const;
  Term reachedFrom(Block block, Block dominator);

  Graph& graph_;
  std::vector<Block> blocks_;
  llvm::DominatorTree dominators_;
  llvm::PostDominatorTree postDominators_;
  llvm::DenseMap<Block, std::vector<Arrival>> edges_;    ///< By destination.
  llvm::DenseMap<Block, Term> steps_;                    ///< From the immediate dominator.
  llvm::DenseMap<std::pair<Block, Block>, Term> routes_; ///< What `reachedFrom` has found.
};

} // namespace assay
