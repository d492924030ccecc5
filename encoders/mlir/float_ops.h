#pragma once

#include "encoders/mlir/site.h"

namespace assay {

/// `arith.minnumf` and `arith.maxnumf` may return either of two zeros, and not just the `ordered`
/// one.
Lane withEitherZero(Execution& execution, Lane ordered, llvm::ArrayRef<Lane> operands);

/// An operation that is one member of FloatOps on these operands.
template <auto member, unsigned... operands> Tensors encodeFloatOp(Site& site) {
  return site.lanewise(
      [ops = site.floats()](llvm::ArrayRef<Lane> in) { return (ops.*member)(in[operands]...); });
}

} // namespace assay
