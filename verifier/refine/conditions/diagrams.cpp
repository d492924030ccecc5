#include "verifier/refine/conditions/diagrams.h"

#include <llvm/ADT/DenseSet.h>

#include <algorithm>

namespace assay {
namespace {

/// Each operation earns some steps, and may spend what others have saved up to a limit. That keeps
/// the work linear, and the recursion shallow.
constexpr std::size_t stepsEarned = 32;
constexpr std::size_t mostSteps = 2000;
constexpr std::size_t firstSavings = 50'000;
constexpr std::size_t firstSlots = 4096;

} // namespace

Diagrams::Diagrams() : nodes_(2, Node{}), stepsSaved_(firstSavings) {}

Diagrams::Diagram Diagrams::newLeaf() {
  nodes_.push_back({});
  return nodes_.size() - 1;
}

Diagrams::Diagram Diagrams::newVariable() { return make({++variables_, yes, no}); }

Diagrams::Diagram Diagrams::make(Node node) {
  if (node.ifTrue == node.ifFalse)
    return node.ifTrue;
  const auto [entry, isNew] =
      unique_.try_emplace({node.variable, node.ifTrue, node.ifFalse}, nodes_.size());
  if (isNew)
    nodes_.push_back(node);
  return entry->second;
}

std::pair<Diagrams::Triple, Diagrams::Diagram>& Diagrams::slotOf(Triple operands) {
  return combined_[llvm::DenseMapInfo<Triple>::getHashValue(operands) & (combined_.size() - 1)];
}

std::optional<Diagrams::Diagram> Diagrams::choose(Diagram condition, Diagram ifTrue,
                                                  Diagram ifFalse) {
  if (combined_.size() < nodes_.size())
    combined_.assign(std::max(firstSlots, 4 * combined_.size()), {});
  stepsSaved_ += stepsEarned;
  stepsLeft_ = std::min(stepsSaved_, mostSteps);
  stepsSaved_ -= stepsLeft_;
  const std::optional<Diagram> result = combine(condition, ifTrue, ifFalse);
  stepsSaved_ += stepsLeft_;
  return result;
}

/// Recurses at most `mostSteps` deep.
std::optional<Diagrams::Diagram> Diagrams::combine(Diagram condition, Diagram ifTrue,
                                                   Diagram ifFalse) {
  if (condition == yes || ifTrue == ifFalse)
    return ifTrue;
  if (condition == no)
    return ifFalse;
  if (ifTrue == yes && ifFalse == no)
    return condition;
  const Triple operands{condition, ifTrue, ifFalse};
  if (const auto& [known, result] = slotOf(operands); known == operands)
    return result;
  if (stepsLeft_ == 0)
    return std::nullopt;
  --stepsLeft_;

  const std::uint32_t top =
      std::max({nodes_[condition].variable, nodes_[ifTrue].variable, nodes_[ifFalse].variable});
  const auto branch = [&](Diagram Node::* side) {
    const auto below = [&](Diagram diagram) {
      return nodes_[diagram].variable == top ? nodes_[diagram].*side : diagram;
    };
    return combine(below(condition), below(ifTrue), below(ifFalse));
  };
  const std::optional<Diagram> first = branch(&Node::ifTrue);
  const std::optional<Diagram> second = first ? branch(&Node::ifFalse) : std::nullopt;
  if (!first || !second)
    return std::nullopt;
  const Diagram result = make({top, *first, *second});
  slotOf(operands) = {operands, result};
  return result;
}

llvm::BitVector Diagrams::supportOf(Diagram diagram) const {
  llvm::BitVector support(nodes_[diagram].variable + 1);
  llvm::DenseSet<Diagram> seen;
  llvm::SmallVector<Diagram> pending{diagram};
  while (!pending.empty()) {
    const Diagram next = pending.pop_back_val();
    if (const Node& node = nodes_[next]; node.variable != 0 && seen.insert(next).second) {
      support.set(node.variable);
      pending.append({node.ifTrue, node.ifFalse});
    }
  }
  return support;
}

} // namespace assay
