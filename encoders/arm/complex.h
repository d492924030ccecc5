#pragma once

/// The complex-number instructions that MVE, NEON and SVE share. A vector holds pairs of lanes, the
/// real part first. Lanes are integers, which wrap, or floats. A lane of a result is poison if a
/// lane that its formula reads is. Operands come from Execution::use.

#include "encoders/semantics/float/float_ops.h"

#include <optional>

namespace assay::arm {

/// A multiplication by 1, i, -1 or -i.
enum class Rotation : std::uint8_t { By0, By90, By180, By270 };

constexpr unsigned degreesOf(Rotation rotation) { return 90 * static_cast<unsigned>(rotation); }

/// Whether the rotation exchanges the two parts of a number.
constexpr bool exchangesParts(Rotation rotation) {
  return rotation == Rotation::By90 || rotation == Rotation::By270;
}

class ComplexOps {
public:
  /// On integer lanes.
  ComplexOps() = default;
  explicit ComplexOps(const FloatOps& floats) : floats_(floats) {}

  /// `left + rotated(right)`.
  Value add(const Value& left, const Value& right, Rotation rotation) const;
  /// Half of that sum of signed integers, taken before it can wrap and rounded down.
  Value halvingAdd(const Value& left, const Value& right, Rotation rotation) const;

  /// Half of a complex product: one part of `left` times `rotated(right)`. It is the imaginary part
  /// if the rotation exchanges parts, so 0 and 90 degrees add up to the whole product.
  Value multiply(const Value& left, const Value& right, Rotation rotation) const;
  /// `addend` plus that, rounded once.
  Value multiplyAdd(const Value& addend, const Value& left, const Value& right,
                    Rotation rotation) const;

private:
  Value rotated(const Value& value, Rotation rotation) const;

  std::optional<FloatOps> floats_;
};

/// SVE's `cdot`. Each lane of `sums` gains one part of the products of two pairs of signed
/// integers: at 0 and 90 degrees the real and imaginary part of `left * right`, at 180 and 270
/// those of `conj(left) * right`.
Value dotProduct(Value sums, const Value& left, const Value& right, Rotation rotation);

} // namespace assay::arm
