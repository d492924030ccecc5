#pragma once

#include "verifier/solve/answer.h"
#include "verifier/solve/budget.h"
#include "verifier/solve/linear/constraints.h"

#include <queue>

namespace assay::linear {

/// Looks for values of the wires, and whole values of the unknowns, that meet the constraints.
class Search {
public:
  explicit Search(Constraints& constraints);

  /// After Unknown, another call goes on from where this one stopped.
  Satisfiable run(Budget& budget);

  /// After Yes.
  bool isOn(Wire wire) const { return isOn_[wire.code] != 0; }

private:
  /// One of the wires is on. The first two are watched, and the first is the one that it implies.
  using Clause = llvm::SmallVector<Wire, 4>;
  static constexpr std::uint32_t noClause = ~0U;

  struct Gate {
    std::uint32_t level = 0;
    std::uint32_t reason = noClause;
    double activity = 0;
    bool wasOn = false;
    bool isQueued = false;
    bool isSeen = false;
  };
  struct Level {
    std::size_t trail;
    std::size_t bounds;
  };

  bool isOpen(Wire wire) const { return !isOn(wire) && !isOn(~wire); }
  void takeNewConstraints();
  void addClause(Clause clause);
  std::uint32_t watch(Clause clause);
  void assign(Wire wire, std::uint32_t reason);
  void backtrack(std::uint32_t level);
  std::optional<Clause> propagate(Budget& budget);
  std::optional<Clause> visitWatchers(Wire off);
  bool learn(Clause conflict);
  void bump(std::uint32_t gate);
  void enqueue(std::uint32_t gate);
  void rescale();
  bool decide();
  bool branch(Unknown fraction);
  std::optional<Unknown> narrowestFraction() const;

  Constraints& constraints_;
  Simplex& simplex_;
  std::vector<Clause> clauses_;
  std::vector<llvm::SmallVector<std::uint32_t, 4>> watchers_; ///< By wire.
  std::vector<std::uint8_t> isOn_;                            ///< By wire.
  std::vector<Gate> gates_;
  std::vector<Wire> trail_;
  std::vector<Level> levels_;
  std::size_t propagated_ = 0;
  std::priority_queue<std::pair<double, std::uint32_t>> queue_; ///< May hold stale entries.
  double increment_ = 1;
  unsigned wideBranches_ = 0;
  bool isImpossible_ = false;
};

} // namespace assay::linear
