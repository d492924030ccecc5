#pragma once

#include "encoders/mlir/context.h"

namespace assay {

using Tensors = llvm::SmallVector<Tensor, 1>;

/// The values that the code being encoded can see.
struct Scope {
  Context* context;
  std::unordered_map<const void*, Tensor> values = {};
  Index loopIndex = {};            ///< Of the innermost `linalg` operation.
  std::optional<Tensor> mask = {}; ///< From a `vector.mask`, until its operation takes it.

  const Tensor& operator[](mlir::Value value) const {
    return values.at(value.getAsOpaquePointer());
  }
  Tensors operator[](mlir::ValueRange range) const;

  /// Gives a value its meaning. It is UB if a size differs from the one in its type.
  void bind(mlir::Value value, Tensor tensor);

  /// A scope with just the values that a region uses, for running it later.
  Scope capture(mlir::Region& region) const;

  /// Encodes a block up to its terminator.
  void run(mlir::Block& block, llvm::ArrayRef<Tensor> arguments);
  /// Encodes a region, with its branches, and returns the operands of its `return` or `yield`.
  /// Afterwards the execution is reached where the region ends in one.
  Tensors run(mlir::Region& region, llvm::ArrayRef<Tensor> arguments);
};

/// `ifTrue` where `condition` holds, else `ifFalse`. Empty values, of code that never ends, give
/// way.
Tensors merge(TensorRun& run, Term condition, const Tensors& ifTrue, const Tensors& ifFalse);

/// Counts the trips of a loop, and cuts off the executions that take too many.
class TripCounter {
public:
  explicit TripCounter(TensorRun& run) : run_(run) {}

  /// Whether to encode another trip for the executions that are reached. One that constants decide
  /// on does not count against the engine's bound.
  bool allowsAnother(bool isCertain);

private:
  TensorRun& run_;
  unsigned certain_ = 0;
  unsigned uncertain_ = 0;
};

} // namespace assay
