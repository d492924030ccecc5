// Each block gets a condition relative to its immediate dominator, and longer routes multiply those
// steps. So a phi mentions only the branches between it and its dominator, like the select that may
// replace it, and the block where all arms of a branch meet again adds no condition at all.

#include "encoders/llvm/paths.h"

#include "encoders/semantics/not_modelled.h"
#include "encoders/term/build.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/IR/CFG.h>

namespace assay {

Paths::Paths(Graph& graph, const llvm::Function& function) : graph_(graph) {
  llvm::DenseSet<Block> seen;
  for (Block block : llvm::ReversePostOrderTraversal<const llvm::Function*>(&function)) {
    blocks_.push_back(block);
    seen.insert(block);
    if (llvm::any_of(llvm::successors(block), [&](Block next) { return seen.contains(next); }))
      throw NotModelled("loop");
  }
  if (blocks_.size() == 1)
    return;
  // Neither tree changes the function.
  dominators_.recalculate(const_cast<llvm::Function&>(function));
  postDominators_.recalculate(const_cast<llvm::Function&>(function));
}

void Paths::addEdge(const llvm::BasicBlock& from, const llvm::BasicBlock& to, Term when) {
  std::vector<Arrival>& edges = edges_[&to];
  if (!edges.empty() && edges.back().from == &from)
    edges.back().when |= when;
  else
    edges.push_back({&from, when});
}

std::vector<Paths::Arrival> Paths::enter(const llvm::BasicBlock& block) {
  if (block.isEntryBlock())
    return {};
  const Block dominator = dominatorOf(&block);
  std::vector<Arrival> arrivals = std::move(edges_[&block]);
  // `unreachable` counts as an exit here, so the steps are exact.
  Term step = graph_.boolean(postDominators_.dominates(&block, dominator));
  for (Arrival& arrival : arrivals) {
    arrival.when = reachedFrom(arrival.from, dominator) & arrival.when;
    step |= arrival.when;
  }
  steps_[&block] = step;
  return arrivals;
}

Paths::Block Paths::dominatorOf(Block block) const {
  return dominators_.getNode(block)->getIDom()->getBlock();
}

Term Paths::reachedFrom(Block block, Block dominator) {
  llvm::SmallVector<Block> below;
  for (; block != dominator && !routes_.contains({block, dominator}); block = dominatorOf(block))
    below.push_back(block);
  Term route = block == dominator ? graph_.boolean(true) : routes_.at({block, dominator});
  for (Block next : llvm::reverse(below)) {
    route &= steps_.at(next);
    routes_[{next, dominator}] = route;
  }
  return route;
}

} // namespace assay
