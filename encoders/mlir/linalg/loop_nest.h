#pragma once

#include "encoders/mlir/site.h"

#include <mlir/IR/AffineMap.h>

namespace assay {

/// Loops that run in row-major order, and at each point read an element of each operand and
/// replace that of each output.
struct LoopNest {
  struct Operand {
    Tensor tensor;
    mlir::AffineMap map;
    bool isRead = true;
  };

  std::vector<Operand> operands; ///< The outputs come last.
  unsigned outputCount;
  /// The outputs' new elements, from a point and the elements of all operands.
  std::function<llvm::SmallVector<Value>(IndexRef, llvm::ArrayRef<Value>)> body;
  /// The loops whose trips may also run in any other order, or at once.
  llvm::SmallVector<unsigned> parallel = {};
};

/// The outputs after the loops, whose sizes come from the operands.
Tensors runNest(Site& site, const LoopNest& nest);

/// Those sizes. It is UB if operands disagree on one, or a map leads out of its operand.
Shape loopSizes(Site& site, llvm::ArrayRef<LoopNest::Operand> operands);

} // namespace assay
