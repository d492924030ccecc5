#include "verifier/solve/linear/linear_form.h"

#include <algorithm>
#include <bit>

namespace assay::linear {
namespace {

constexpr unsigned integerBits = 128;

Integer unlessOverflowed(bool overflowed, Integer result) {
  if (overflowed || result == static_cast<Integer>(__uint128_t{1} << (integerBits - 1)))
    throw Overflow();
  return result;
}

unsigned trailingZeros(Integer value) {
  const auto low = static_cast<std::uint64_t>(value);
  return low != 0 ? std::countr_zero(low)
                  : 64 + std::countr_zero(static_cast<std::uint64_t>(value >> 64));
}

} // namespace

Integer plus(Integer left, Integer right) {
  Integer sum = 0;
  const bool overflowed = __builtin_add_overflow(left, right, &sum);
  return unlessOverflowed(overflowed, sum);
}

Integer times(Integer left, Integer right) {
  if (left == 1)
    return right;
  Integer product = 0;
  const bool overflowed = __builtin_mul_overflow(left, right, &product);
  return unlessOverflowed(overflowed, product);
}

Integer powerOfTwo(unsigned exponent) {
  if (exponent >= integerBits - 1)
    throw Overflow();
  return Integer{1} << exponent;
}

Integer floorOf(Integer dividend, Integer divisor) {
  if ((divisor & (divisor - 1)) == 0)
    return dividend >> trailingZeros(divisor);
  return dividend / divisor - (dividend % divisor < 0 ? 1 : 0);
}

/// Most coefficients are powers of two, for which this divides nothing.
Integer commonDivisor(Integer left, Integer right) {
  if (left == 0 || right == 0)
    return magnitude(left | right);
  const unsigned twos = trailingZeros(left | right);
  left = magnitude(left) >> trailingZeros(left);
  right = magnitude(right) >> trailingZeros(right);
  while (left != 1 && right > 1)
    left = std::exchange(right, left % right);
  return (right == 0 ? left : 1) << twos;
}

Sum combine(Integer leftFactor, const Sum& left, Integer rightFactor, const Sum& right) {
  Sum sum;
  sum.reserve(left.size() + right.size());
  const Summand* first = left.begin();
  const Summand* second = right.begin();
  while (first != left.end() || second != right.end()) {
    const bool takesFirst =
        second == right.end() || (first != left.end() && first->unknown <= second->unknown);
    const Unknown unknown = takesFirst ? first->unknown : second->unknown;
    Integer coefficient = takesFirst ? times(leftFactor, (first++)->coefficient) : 0;
    if (second != right.end() && second->unknown == unknown)
      coefficient = plus(coefficient, times(rightFactor, (second++)->coefficient));
    if (coefficient != 0)
      sum.push_back({unknown, coefficient});
  }
  return sum;
}

Integer cancel(Sum& sum, Integer seed) {
  Integer divisor = seed;
  for (const Summand& summand : sum) {
    divisor = commonDivisor(divisor, summand.coefficient);
    if (divisor == 1)
      return 1;
  }
  for (Summand& summand : sum)
    summand.coefficient = floorOf(summand.coefficient, divisor);
  return divisor;
}

Form operator+(const Form& left, const Form& right) {
  Sum sum = combine(1, left.sum, 1, right.sum);
  const Integer constant = plus(left.constant, right.constant);
  if (sum.empty())
    return Form::of(constant);
  return {
      std::move(sum),
      constant,
      {plus(left.range.least, right.range.least), plus(left.range.greatest, right.range.greatest)}};
}

Form operator*(Integer factor, const Form& form) {
  const Integer first = times(factor, form.range.least);
  const Integer second = times(factor, form.range.greatest);
  return {combine(factor, form.sum, 0, {}),
          times(factor, form.constant),
          {std::min(first, second), std::max(first, second)}};
}

} // namespace assay::linear
