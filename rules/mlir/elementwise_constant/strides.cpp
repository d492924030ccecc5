#include "rules/mlir/elementwise_constant/strides.h"

#include "encoders/term/build.h"

#include <llvm/ADT/STLExtras.h>

namespace assay::elementwise_constants {

llvm::SmallVector<Term> stridesOf(Axes axes, llvm::ArrayRef<Term> sizes, Flaw flaw) {
  llvm::SmallVector<Term> strides(llvm::map_range(sizes, zeroLike));
  if (flaw == Flaw::AsIfSplat || axes.empty())
    return strides;
  if (flaw == Flaw::IgnoredMap)
    llvm::sort(axes);
  Term stride = constantLike(sizes.front(), 1);
  for (unsigned axis : llvm::reverse(axes)) {
    strides[axis] = stride;
    stride = stride * sizes[axis];
  }
  return strides;
}

} // namespace assay::elementwise_constants
