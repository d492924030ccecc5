// Kosaraju's algorithm: in reverse post-order, each block that is still free collects the free
// blocks that reach it, and that gives the strongly connected components in topological order. The
// same order, without the header, splits a component in turn. LLVM's CycleInfo finds such loops
// too, but not an order in which to run the irreducible ones.

#include "encoders/llvm/loops/loop_nest.h"

#include "encoders/semantics/limits.h"
#include "encoders/semantics/not_modelled.h"

#include <fmt/format.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/CFG.h>
#include <llvm/IR/Instructions.h>

namespace assay {
namespace {

using Block = const llvm::BasicBlock*;

/// Takes the blocks that reach `header` out of `free`, and the header with them.
std::vector<Block> takeComponent(Block header, llvm::DenseMap<Block, unsigned>& free) {
  std::vector<std::pair<unsigned, Block>> found{{0, header}};
  free.erase(header);
  for (std::size_t next = 0; next < found.size(); ++next)
    for (Block predecessor : llvm::predecessors(found[next].second))
      if (const auto position = free.find(predecessor); position != free.end()) {
        found.emplace_back(position->second, predecessor);
        free.erase(position);
      }
  llvm::sort(found, llvm::less_first());
  const auto blocks = llvm::make_second_range(found);
  return {blocks.begin(), blocks.end()};
}

std::vector<Region> split(llvm::ArrayRef<Block> order, const Loop* parent, unsigned depth) {
  if (depth > limits::loopDepth)
    throw NotModelled(fmt::format("loops nested more than {} deep", limits::loopDepth));
  llvm::DenseMap<Block, unsigned> free;
  for (auto [position, block] : llvm::enumerate(order))
    free[block] = position;
  std::vector<Region> regions;
  for (Block block : order) {
    if (!free.contains(block))
      continue;
    std::vector<Block> component = takeComponent(block, free);
    regions.push_back({block, nullptr});
    if (component.size() == 1 && !llvm::is_contained(llvm::successors(block), block))
      continue;
    Loop& loop = *(regions.back().loop = std::make_unique<Loop>());
    loop.parent = parent;
    loop.blocks = std::move(component);
    loop.members.insert_range(loop.blocks);
    loop.body = split(llvm::ArrayRef(loop.blocks).drop_front(), &loop, depth + 1);
  }
  return regions;
}

/// It follows the text where it can. Passes keep that order, but swap the successors of a branch.
std::vector<Block> reversePostOrderOf(const llvm::Function& function) {
  llvm::DenseMap<Block, unsigned> unseen;
  for (auto [position, block] : llvm::enumerate(function))
    unseen[&block] = position;
  std::vector<std::pair<Block, llvm::SmallVector<Block, 2>>> stack;
  const auto enter = [&](Block block) {
    unseen.erase(block);
    auto& successors = stack.emplace_back(block, llvm::successors(block)).second;
    llvm::sort(successors,
               [&](Block left, Block right) { return unseen.lookup(left) < unseen.lookup(right); });
  };
  std::vector<Block> order;
  for (enter(&function.getEntryBlock()); !stack.empty();) {
    if (stack.back().second.empty()) {
      order.push_back(stack.back().first);
      stack.pop_back();
    } else if (const Block next = stack.back().second.pop_back_val(); unseen.contains(next)) {
      enter(next);
    }
  }
  std::ranges::reverse(order);
  return order;
}

/// A phi reads its operand at the end of the block that control comes from.
Block placeOf(const llvm::Use& use) {
  if (const auto* phi = llvm::dyn_cast<llvm::PHINode>(use.getUser()))
    return phi->getIncomingBlock(use);
  return llvm::cast<llvm::Instruction>(use.getUser())->getParent();
}

} // namespace

bool Loop::defines(const llvm::Value& value) const {
  const auto* instruction = llvm::dyn_cast<llvm::Instruction>(&value);
  return instruction != nullptr && contains(instruction->getParent());
}

std::vector<Block> Loop::latches() const {
  std::vector<Block> latches;
  llvm::copy_if(llvm::predecessors(&header()), std::back_inserter(latches),
                [&](Block block) { return contains(block); });
  return latches;
}

std::vector<const llvm::Instruction*> Loop::escapingValues() const {
  std::vector<const llvm::Instruction*> escaping;
  for (Block block : blocks)
    for (const llvm::Instruction& instruction : *block)
      if (llvm::any_of(instruction.uses(),
                       [&](const llvm::Use& use) { return !contains(placeOf(use)); }))
        escaping.push_back(&instruction);
  return escaping;
}

std::vector<Region> regionsOf(const llvm::Function& function) {
  return split(reversePostOrderOf(function), nullptr, 0);
}

bool hasLoopProperty(const llvm::BasicBlock& latch, llvm::StringRef name) {
  llvm::MDNode* properties = latch.getTerminator()->getMetadata(llvm::LLVMContext::MD_loop);
  return properties != nullptr && properties->getNumOperands() != 0 &&
         properties->getOperand(0) == properties &&
         llvm::findOptionMDForLoopID(properties, name) != nullptr;
}

} // namespace assay
