/// A value that other code uses is not computed a second time: that would be slower, and a fused
/// copy of a sum could disagree with the original. Its parts are *pinned*, and the graph is built
/// again with them as an input.

#include "rules/complex/transform.h"

#include "rules/complex/emit.h"
#include "rules/complex/interleaving.h"
#include "rules/complex/matcher.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Transforms/Utils/Local.h>

namespace assay::complex {
namespace {

using llvm::Instruction;
using Interleavings = std::vector<std::pair<Instruction*, Parts>>;

/// The nodes that the roots need, operands first.
std::vector<const Node*> nodesBelow(llvm::ArrayRef<Root> roots) {
  llvm::SetVector<const Node*, std::vector<const Node*>> found;
  found.insert_range(llvm::make_second_range(roots));
  for (std::size_t next = 0; next < found.size(); ++next)
    found.insert_range(found[next]->operands);
  std::vector<const Node*> nodes = found.takeVector();
  llvm::sort(nodes, [](const Node* a, const Node* b) { return a->number < b->number; });
  return nodes;
}

/// The instructions that have no user once the nodes have replaced the roots.
llvm::DenseSet<const llvm::Value*> leftUnused(llvm::ArrayRef<const Node*> nodes,
                                              llvm::ArrayRef<Root> roots) {
  llvm::DenseMap<const llvm::Value*, unsigned> usesLeft;
  const auto usesOf = [&](const llvm::Value* value) -> unsigned& {
    const auto [entry, isNew] = usesLeft.try_emplace(value);
    if (isNew)
      entry->second = value->getNumUses();
    return entry->second;
  };
  for (const Node* node : nodes)
    if (node->kind == Node::Kind::Joined)
      for (const llvm::Value* part : {node->parts.first, node->parts.second})
        if (llvm::isa<Instruction>(part))
          ++usesOf(part);

  llvm::DenseSet<const llvm::Value*> unused;
  auto pending = llvm::to_vector_of<const Instruction*>(llvm::make_first_range(roots));
  while (!pending.empty())
    for (const llvm::Value* operand : pending.pop_back_val()->operand_values())
      if (llvm::isa<llvm::BinaryOperator, llvm::UnaryOperator>(operand) && --usesOf(operand) == 0) {
        unused.insert(operand);
        pending.push_back(llvm::cast<Instruction>(operand));
      }
  return unused;
}

/// Returns the instructions that it replaced.
std::vector<Instruction*> rewrite(const Interleavings& candidates, const Target& target,
                                  const Recipe& recipe, const llvm::DominatorTree& dominators) {
  for (llvm::DenseSet<Parts> pinned;;) {
    Matcher matcher(recipe, target.multiplies(), pinned);
    std::vector<Root> roots;
    for (auto [instruction, parts] : candidates)
      if (const Node* node = matcher.identify(parts); node && node->computes())
        roots.emplace_back(instruction, node);

    const std::vector<const Node*> nodes = nodesBelow(roots);
    const llvm::DenseSet<const llvm::Value*> unused = leftUnused(nodes, roots);
    const std::size_t pinnedBefore = pinned.size();
    for (const Node* node : nodes)
      if (node->computes() &&
          !(unused.contains(node->parts.first) && unused.contains(node->parts.second)))
        pinned.insert(node->parts);
    if (pinned.size() == pinnedBefore) {
      emit(nodes, roots, target, recipe, dominators);
      const auto replaced = llvm::make_first_range(roots);
      return {replaced.begin(), replaced.end()};
    }
  }
}

} // namespace

bool deinterleave(llvm::Function& function, const Recipe& recipe) {
  const llvm::DominatorTree dominators(function);
  llvm::MapVector<llvm::VectorType*, Interleavings> byType;
  // Unreachable code may use its own results.
  for (Instruction& instruction : llvm::instructions(function))
    if (const std::optional<Parts> parts = partsOf(instruction);
        parts && dominators.isReachableFromEntry(instruction.getParent()))
      byType[llvm::cast<llvm::VectorType>(instruction.getType())].emplace_back(&instruction,
                                                                               *parts);

  llvm::SmallVector<llvm::WeakTrackingVH> replaced;
  for (const auto& [type, candidates] : byType)
    if (const std::optional<Target> target = Target::find(function, type))
      llvm::append_range(replaced, rewrite(candidates, *target, recipe, dominators));
  const bool changed = !replaced.empty();
  llvm::RecursivelyDeleteTriviallyDeadInstructionsPermissive(replaced);
  return changed;
}

} // namespace assay::complex
