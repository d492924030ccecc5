#include "rules/pattern/pattern.h"

#include <algorithm>

namespace assay::patterns {

std::vector<NodeId> coneOf(const Pattern& pattern, llvm::ArrayRef<NodeId> roots, Through through) {
  std::vector<bool> needed(pattern.nodes.size());
  for (NodeId root : roots)
    needed[root] = true;
  std::vector<NodeId> cone;
  for (NodeId id = needed.size(); id-- > 0;) {
    if (!needed[id])
      continue;
    cone.push_back(id);
    const Node& node = pattern.nodes[id];
    if (node.kind != Kind::Analysis || through == Through::Operands)
      for (NodeId operand : node.operands)
        needed[operand] = true;
    else if (node.fact && !node.negated)
      needed[*node.fact] = true;
  }
  std::ranges::reverse(cone);
  return cone;
}

bool requiresOf(const Pattern& pattern, Analysis analysis, NodeId value) {
  return std::ranges::any_of(pattern.conditions, [&](const Condition& condition) {
    const Node& node = pattern.nodes[condition.node];
    return node.kind == Kind::Analysis && node.analysis == analysis && node.operands[0] == value;
  });
}

} // namespace assay::patterns
