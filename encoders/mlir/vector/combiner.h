#pragma once

#include "encoders/mlir/site.h"
#include "encoders/semantics/float/reduction.h"
#include "encoders/semantics/integer_arithmetic.h"

namespace assay {

/// The arithmetic that an operation's `kind` names, on the elements of its result.
class Combiner {
public:
  /// With `isUnordered`, the operation does not say in which order or with what fusion it rounds.
  Combiner(Site& site, bool isUnordered);

  Value operator()(const Value& left, const Value& right) const;
  /// Combines lanes from the first to the last.
  Value operator()(llvm::ArrayRef<Lane> lanes) const;
  Value multiply(const Value& left, const Value& right) const;
  /// Combines a product with `sofar`, in one rounding if that is a sum of floats.
  Value fused(const Value& left, const Value& right, const Value& sofar) const;
  /// Sign-extends an integer, or widens a float.
  Value promoted(const Value& value) const;
  /// What combines with any value to give that value.
  Value neutral() const;
  /// Whether the order of operands shows in the result, as it does in rounding.
  bool rounds() const { return floats_ && floatKind_ <= FloatReduction::Mul; }

private:
  TensorRun* run_;
  Type type_;
  IntegerOp integerKind_ = IntegerOp::Add;
  FloatReduction floatKind_ = FloatReduction::Add;
  FastMath flags_;
  std::optional<FloatOps> floats_;
};

} // namespace assay
