#pragma once

#include "encoders/term/term.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/SmallVector.h>

#include <vector>

namespace assay {

/// The conditions under which control makes each visit to a block. A block in a loop is visited
/// once in each trip, so the visits form a graph without cycles, which grows as they are encoded.
class Paths {
public:
  using Visit = unsigned;
  static constexpr Visit start = 0;

  struct Edge {
    Visit from;
    Term when;
  };

  explicit Paths(Graph& graph);

  /// Control that is in `from` leaves by this edge if `when` holds. Make all edges of a visit
  /// before joining any of them: between them they must cover every case.
  Edge leave(Visit from, Term when);

  /// The visit to which these edges lead, and no others. Changes each `when` to the condition that
  /// control comes by that edge, given that it comes at all.
  Visit join(llvm::MutableArrayRef<Edge> edges);

  Term reached(Visit visit) { return reachedFrom(visit, start); }

  /// How many visits there are.
  std::size_t size() const { return nodes_.size(); }

private:
  struct Node {
    Visit dominator;
    Term step; ///< When control gets here from the dominator.
    llvm::SmallVector<Visit, 2> predecessors;
    unsigned edgesOut = 0;
  };

  Visit commonDominator(Visit first, Visit second) const;
  bool cannotBeBypassed(const Node& node) const;
  Term reachedFrom(Visit visit, Visit dominator);

  Graph& graph_;
  std::vector<Node> nodes_;
  llvm::DenseMap<std::pair<Visit, Visit>, Term> routes_; ///< What `reachedFrom` has found.
};

} // namespace assay
