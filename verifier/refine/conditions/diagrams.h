#pragma once

#include <llvm/ADT/BitVector.h>
#include <llvm/ADT/DenseMap.h>

#include <cstdint>
#include <optional>
#include <tuple>
#include <vector>

namespace assay {

/// Reduced ordered decision diagrams with any number of leaves. Two diagrams are one function of
/// their variables exactly if they have one number. A newer variable is tested before an older one,
/// so that a path condition grows by one node for each branch.
class Diagrams {
public:
  using Diagram = std::uint32_t;
  static constexpr Diagram no = 0;
  static constexpr Diagram yes = 1;

  Diagrams();

  Diagram newLeaf();
  Diagram newVariable();

  /// `condition` has only the leaves `no` and `yes`. Empty if it takes too many steps.
  std::optional<Diagram> choose(Diagram condition, Diagram ifTrue, Diagram ifFalse);

  /// The variables that a diagram tests.
  llvm::BitVector supportOf(Diagram diagram) const;

private:
  struct Node {
    std::uint32_t variable; ///< Zero for a leaf.
    Diagram ifTrue;
    Diagram ifFalse;
  };
  using Triple = std::tuple<std::uint32_t, std::uint32_t, std::uint32_t>;

  Diagram make(Node node);
  std::pair<Triple, Diagram>& slotOf(Triple operands);
  std::optional<Diagram> combine(Diagram condition, Diagram ifTrue, Diagram ifFalse);

  std::vector<Node> nodes_;
  llvm::DenseMap<Triple, Diagram> unique_;
  std::vector<std::pair<Triple, Diagram>> combined_; ///< By a hash; later results replace others.
  std::uint32_t variables_ = 0;
  std::size_t stepsLeft_ = 0; ///< Of the operation in progress.
  std::size_t stepsSaved_;
};

} // namespace assay
