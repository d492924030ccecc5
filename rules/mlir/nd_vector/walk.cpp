#include "rules/mlir/nd_vector/walk.h"

#include "encoders/term/build.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>

namespace assay::nd_vectors {

Step stepAt(const Position& position, llvm::ArrayRef<Term> sizes, Flaw flaw) {
  Graph& graph = sizes.front().graph();
  Step step{position, position, {}};
  Term carry = graph.boolean(true);
  Term nextIsLast = graph.boolean(true);
  for (size_t axis : llvm::reverse(llvm::seq(sizes.size()))) {
    const Term one = constantLike(sizes[axis], 1);
    const Term wraps = eq(position[axis] + one, sizes[axis]);
    step.next[axis] = ite(carry, ite(wraps, zeroLike(one), position[axis] + one), position[axis]);
    carry &= wraps;
    nextIsLast &= eq(step.next[axis] + one, sizes[axis]);
  }
  step.isLast = flaw == Flaw::SkippedPosition ? carry | nextIsLast : carry;
  if (flaw == Flaw::SwappedIndices && sizes.size() > 1) {
    // With unequal sizes the swapped position may not exist, and the IR would not verify.
    const Term isSquare = eq(sizes[0], sizes[1]);
    step.read[0] = ite(isSquare, position[1], position[0]);
    step.read[1] = ite(isSquare, position[0], position[1]);
  }
  return step;
}

} // namespace assay::nd_vectors
