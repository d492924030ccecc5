// Each visit gets a condition relative to its immediate dominator, and longer routes multiply those
// steps. So a phi mentions only the branches between it and its dominator, like the select that may
// replace it, and the block where all arms of a branch meet again adds no condition at all.

#include "encoders/llvm/paths.h"

#include "encoders/term/build.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/STLExtras.h>

namespace assay {

Paths::Paths(Graph& graph) : graph_(graph), nodes_{{start, graph.boolean(true), {}}} {}

Paths::Edge Paths::leave(Visit from, Term when) {
  ++nodes_[from].edgesOut;
  return {from, when};
}

Paths::Visit Paths::join(llvm::MutableArrayRef<Edge> edges) {
  Node node{edges.front().from, {}, {}};
  for (const Edge& edge : edges) {
    node.dominator = commonDominator(node.dominator, edge.from);
    node.predecessors.push_back(edge.from);
  }
  node.step = graph_.boolean(cannotBeBypassed(node));
  for (Edge& edge : edges) {
    edge.when = reachedFrom(edge.from, node.dominator) & edge.when;
    node.step |= edge.when;
  }
  nodes_.push_back(std::move(node));
  return nodes_.size() - 1;
}

/// A dominator has a smaller number than what it dominates.
Paths::Visit Paths::commonDominator(Visit first, Visit second) const {
  while (first != second) {
    Visit& later = first > second ? first : second;
    later = nodes_[later].dominator;
  }
  return first;
}

/// Whether every edge of the visits from the dominator to the node stays among them.
bool Paths::cannotBeBypassed(const Node& node) const {
  llvm::SmallDenseSet<Visit, 16> between;
  auto pending = node.predecessors;
  std::size_t edgesWithin = 0;
  std::size_t edgesOut = 0;
  while (!pending.empty()) {
    const Visit visit = pending.pop_back_val();
    ++edgesWithin;
    if (!between.insert(visit).second)
      continue;
    edgesOut += nodes_[visit].edgesOut;
    if (visit != node.dominator)
      pending.append(nodes_[visit].predecessors);
  }
  return edgesWithin == edgesOut;
}

Term Paths::reachedFrom(Visit visit, Visit dominator) {
  llvm::SmallVector<Visit> below;
  for (; visit != dominator && !routes_.contains({visit, dominator});
       visit = nodes_[visit].dominator)
    below.push_back(visit);
  Term route = visit == dominator ? graph_.boolean(true) : routes_.at({visit, dominator});
  for (Visit next : llvm::reverse(below)) {
    route &= nodes_[next].step;
    routes_[{next, dominator}] = route;
  }
  return route;
}

} // namespace assay
