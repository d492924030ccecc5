#pragma once

#include "rules/complex/addends.h"
#include "rules/complex/node.h"

#include <llvm/ADT/DenseSet.h>

#include <deque>

namespace assay::complex {

/// Builds the graph of complex operations behind pairs of parts. Each pair has one node, which is
/// what makes triangles and diamonds share their work.
class Matcher {
public:
  /// The `pinned` parts are not recomputed. Without `multiplies` there is no HalfProduct.
  Matcher(const Recipe& recipe, bool multiplies, const llvm::DenseSet<Parts>& pinned)
      : recipe_(recipe), multiplies_(multiplies), pinned_(pinned) {}

  /// Null if the parts are not those of a complex operation.
  const Node* identify(Parts parts);

private:
  /// Two half products, in the order in which they are added.
  struct Product {
    const Node* left;
    const Node* right;
    std::array<arm::Rotation, 2> rotations;
  };
  struct Rotated {
    const Node* node;
    arm::Rotation rotation;
  };
  /// A real and an imaginary addend.
  using Couple = std::pair<const Addend&, const Addend&>;

  // In matcher.cpp.
  const Node* add(Node node);
  const Node* identifyAnew(Parts parts);
  const Node* identifyLanewise(Parts parts);

  // In sums.cpp.
  const Node* identifySum(Parts parts);
  const Node* identifyChain(Parts parts);
  const Node* identifyInAnyOrder(Parts parts, Addends real, Addends imaginary);
  std::optional<Product> matchProduct(Couple first, Couple second);
  std::optional<Product> takeProduct(Addends& real, Addends& imaginary);
  std::optional<Rotated> matchAddend(Couple addends);
  bool matchAddends(const Addends& real, Addends imaginary, std::vector<Rotated>& found);
  const Node* plus(Parts parts, const Node* sum, Rotated addend, llvm::FastMathFlags flags = {});
  const Node* plus(Parts parts, const Node* sum, const Product& product);

  const Recipe& recipe_;
  bool multiplies_;
  const llvm::DenseSet<Parts>& pinned_;
  std::deque<Node> nodes_;
  llvm::DenseMap<Parts, const Node*> known_;
  unsigned depth_ = 0;
};

/// The fast-math flags that both parts have.
llvm::FastMathFlags commonFlags(Parts parts);

} // namespace assay::complex
