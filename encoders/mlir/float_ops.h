#pragma once

#include "encoders/mlir/site.h"

namespace assay {

/// An operation that is one member of FloatOps on these operands.
template <auto member, unsigned... operands> Tensors encodeFloatOp(Site& site) {
  return site.lanewise(
      [ops = site.floats()](llvm::ArrayRef<Lane> in) { return (ops.*member)(in[operands]...); });
}

} // namespace assay
