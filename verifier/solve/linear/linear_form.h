#pragma once

#include <llvm/ADT/SmallVector.h>

#include <compare>
#include <cstdint>
#include <exception>

namespace assay::linear {

/// Holds a 64-bit word times a large coefficient. What does not fit ends the search.
using Integer = __int128_t;

struct Overflow : std::exception {};

/// These throw Overflow. No result is the least Integer, so each may be negated.
Integer plus(Integer left, Integer right);
Integer times(Integer left, Integer right);
Integer powerOfTwo(unsigned exponent);

inline Integer magnitude(Integer value) { return value < 0 ? -value : value; }
/// `divisor` is positive.
Integer floorOf(Integer dividend, Integer divisor);
Integer commonDivisor(Integer left, Integer right);

/// An integer variable of a Simplex.
using Unknown = std::uint32_t;

struct Summand {
  Unknown unknown;
  Integer coefficient; ///< Not zero.

  auto operator<=>(const Summand&) const = default;
};

/// Sorted by unknown.
using Sum = llvm::SmallVector<Summand, 4>;

/// leftFactor * left + rightFactor * right
Sum combine(Integer leftFactor, const Sum& left, Integer rightFactor, const Sum& right);

/// Divides the coefficients by the greatest divisor that they share with `seed`, and returns it.
Integer cancel(Sum& sum, Integer seed);

struct Range {
  Integer least = 0;
  Integer greatest = 0;
};

/// A sum of unknowns and a constant, with a range that its value cannot leave.
struct Form {
  Sum sum;
  Integer constant = 0;
  Range range;

  static Form of(Integer constant) { return {{}, constant, {constant, constant}}; }
};

Form operator+(const Form& left, const Form& right);
Form operator*(Integer factor, const Form& form);
inline Form operator-(const Form& left, const Form& right) { return left + -1 * right; }
inline Form operator+(const Form& left, Integer right) { return left + Form::of(right); }

} // namespace assay::linear
