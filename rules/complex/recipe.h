#pragma once

/// The decisions on which the rule's soundness rests. Both the transform and the theorems call
/// these, so that a flaw in one is a flaw in the other.

#include "encoders/arm/complex.h"

namespace assay::complex {

enum class Flaw : std::uint8_t {
  None,
  WrongRotation,
  SwappedConjugate,
  FirstLane,
  PositiveZero,
  NoContract,
  MixedOperands,
};

/// Which of a real and an imaginary addend are subtracted.
struct Signs {
  bool real = false;
  bool imaginary = false;

  /// Unlike signs come from a factor of i, so the real addend is then a number's imaginary part.
  bool exchangesParts() const { return real != imaginary; }
};

class Recipe {
public:
  explicit Recipe(Flaw flaw) : flaw_(flaw) {}

  /// Whether `entry` is right at `position` in a mask that takes the real (0) or imaginary (1)
  /// parts.
  Term takesPart(Term entry, Term position, unsigned part) const;
  /// The same for a mask that interleaves two vectors of `pairs` lanes.
  static Term interleaves(Term entry, Term position, Term pairs);

  arm::Rotation rotationFor(Signs signs) const;

  /// Whether a float add or multiply with these flags may become part of a fused operation.
  bool mayFuse(FastMath flags) const { return flags.contract || flaw_ == Flaw::NoContract; }
  /// Whether it may also be moved within a sum.
  bool mayMove(FastMath flags) const { return mayFuse(flags) && flags.reassoc; }

  /// The sign of the zero that a product is added to where there is no plain multiply.
  bool startsNegative() const { return flaw_ != Flaw::PositiveZero; }
  /// Whether both halves of a product must multiply the same number.
  bool comparesOperands() const { return flaw_ != Flaw::MixedOperands; }
  bool swapsOperands() const { return flaw_ == Flaw::SwappedConjugate; }

private:
  Flaw flaw_;
};

} // namespace assay::complex
