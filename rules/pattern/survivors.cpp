#include "rules/pattern/survivors.h"

#include "rules/pattern/flags.h"

#include <llvm/ADT/SmallPtrSet.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/Instruction.h>

namespace assay::patterns {
namespace {

using llvm::Instruction;
using Values = llvm::ArrayRef<llvm::Value*>;

/// The matched instructions whose poison makes the root poison.
llvm::SmallPtrSet<const llvm::Value*, 8> feedingPoisonToRoot(const Pattern& pattern,
                                                             Values values) {
  llvm::SmallPtrSet<const llvm::Value*, 8> feeding{values[pattern.source]};
  const std::vector<NodeId> source = coneOf(pattern, pattern.source);
  for (NodeId id : llvm::reverse(source))
    if (pattern.nodes[id].kind == Kind::Instruction && feeding.contains(values[id]))
      for (const llvm::Use& use : llvm::cast<Instruction>(values[id])->operands())
        if (llvm::propagatesPoison(use))
          feeding.insert(use.get());
  return feeding;
}

/// A flag that the pattern lacks can make a value poison where the proof had a number. That does no
/// harm if only the source's root sees it, or if it makes that poison too.
bool extraFlagsAreHarmless(const Pattern& pattern, Values values) {
  std::vector<NodeId> roots{pattern.target};
  for (const Condition& condition : pattern.conditions)
    roots.push_back(condition.node);
  return llvm::all_of(coneOf(pattern, roots, Through::Facts), [&](NodeId id) {
    const Node& node = pattern.nodes[id];
    return node.kind != Kind::Instruction || values[id] == nullptr ||
           flagsOf(*llvm::cast<Instruction>(values[id])) == node.flags ||
           feedingPoisonToRoot(pattern, values).contains(values[id]);
  });
}

bool isUsedOnlyWithin(const Pattern& pattern, Values values, NodeId used) {
  return llvm::all_of(values[used]->users(), [&](const llvm::User* user) {
    return llvm::any_of(llvm::enumerate(values), [&](auto each) {
      return each.value() == user && pattern.nodes[each.index()].kind == Kind::Instruction;
    });
  });
}

} // namespace

std::vector<NodeId> frozenValuesSeenOutside(const Pattern& pattern) {
  std::vector<bool> isFrozen(pattern.nodes.size());
  std::vector<NodeId> seen;
  for (NodeId id : coneOf(pattern, pattern.source)) {
    const Node& node = pattern.nodes[id];
    isFrozen[id] = node.opcode == Instruction::Freeze ||
                   llvm::any_of(node.operands, [&](NodeId operand) { return isFrozen[operand]; });
    if (isFrozen[id] && id != pattern.source && !requiresOf(pattern, Analysis::OneUse, id))
      seen.push_back(id);
  }
  return seen;
}

std::vector<NodeId> freezesSeenOutside(const Pattern& pattern) {
  std::vector<NodeId> freezes = coneOf(pattern, frozenValuesSeenOutside(pattern));
  std::erase_if(freezes,
                [&](NodeId id) { return pattern.nodes[id].opcode != Instruction::Freeze; });
  return freezes;
}

bool survivorsAreAsProved(const Pattern& pattern, Values values) {
  // A pair cannot say `hasOneUse`, so it is proved and applied as if it did.
  return extraFlagsAreHarmless(pattern, values) &&
         (!pattern.isPair || llvm::all_of(frozenValuesSeenOutside(pattern), [&](NodeId id) {
           return isUsedOnlyWithin(pattern, values, id);
         }));
}

} // namespace assay::patterns
