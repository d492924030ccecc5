#pragma once

#include "encoders/mlir/site.h"

namespace assay {

/// `arith.minnumf` and `arith.maxnumf`, which may return either of two zeros.
Lane extremumOfNumbers(Execution& execution, const FloatOps& ops, Extremum which, Lane left,
                       Lane right);

/// An operation that is one member of FloatOps on these operands.
template <auto member, unsigned... operands> Tensors encodeFloatOp(Site& site) {
  return site.lanewise(
      [ops = site.floats()](llvm::ArrayRef<Lane> in) { return (ops.*member)(in[operands]...); });
}

} // namespace assay
