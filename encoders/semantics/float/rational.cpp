#include "encoders/semantics/float/rational.h"

#include <llvm/ADT/STLExtras.h>

#include <algorithm>

namespace assay {

using llvm::DynamicAPInt;

Rational Rational::variable(unsigned number) { return Rational().named(number); }

Rational Rational::named(unsigned number) const {
  Rational result = withRecordsOf({});
  result.numerator_[{number}] = 1;
  return result;
}

Rational Rational::constant(const Dyadic& value) {
  const unsigned shift = std::abs(value.exponent);
  const DynamicAPInt scale(llvm::APInt::getOneBitSet(shift + 2, shift));
  Rational result;
  result.blursZeroSign_ = value.significand.isZero();
  if (!value.significand.isZero())
    result.numerator_[{}] = DynamicAPInt(value.significand) * (value.negative ? -1 : 1);
  if (value.exponent != 0)
    (value.exponent < 0 ? result.denominator_ : result.numerator_)[{}] *= scale;
  return result;
}

/// Zero, with the records of both.
Rational Rational::withRecordsOf(const Rational& other) const {
  Rational result;
  result.cancellations_ = cancellations_ + other.cancellations_;
  result.blursZeroSign_ = blursZeroSign_ || other.blursZeroSign_;
  return result;
}

Rational::Polynomial Rational::multiply(const Polynomial& left, const Polynomial& right) {
  Polynomial product;
  for (const auto& [first, firstFactor] : left)
    for (const auto& [second, secondFactor] : right) {
      Monomial both;
      std::ranges::merge(first, second, std::back_inserter(both));
      product[both] += firstFactor * secondFactor;
    }
  std::erase_if(product, [](const auto& term) { return term.second == 0; });
  return product;
}

bool Rational::shareVariable(const Polynomial& left, const Polynomial& right) {
  for (const Monomial& first : llvm::make_first_range(left))
    for (const Monomial& second : llvm::make_first_range(right))
      if (std::ranges::find_first_of(first, second) != first.end())
        return true;
  return false;
}

Rational Rational::operator+(const Rational& other) const {
  Rational sum = withRecordsOf(other);
  sum.numerator_ = multiply(numerator_, other.denominator_);
  sum.denominator_ = multiply(denominator_, other.denominator_);
  for (const auto& [monomial, factor] : multiply(other.numerator_, denominator_)) {
    DynamicAPInt& total = sum.numerator_[monomial];
    const bool opposed = total * factor < 0;
    total += factor;
    sum.blursZeroSign_ |= opposed && (total == 0 || !monomial.empty());
    if (total == 0) {
      sum.cancellations_ += monomial.empty() ? 0 : 1;
      sum.numerator_.erase(monomial);
    }
  }
  return sum;
}

Rational Rational::operator*(const Rational& other) const {
  Rational product = withRecordsOf(other);
  product.numerator_ = multiply(numerator_, other.numerator_);
  product.denominator_ = multiply(denominator_, other.denominator_);
  if (product.numerator_.empty() || shareVariable(numerator_, other.denominator_) ||
      shareVariable(denominator_, other.numerator_))
    ++product.cancellations_;
  return product;
}

Rational Rational::operator-() const {
  Rational negated = *this;
  for (DynamicAPInt& factor : llvm::make_second_range(negated.numerator_))
    factor = -factor;
  return negated;
}

Rational Rational::inverse() const {
  Rational inverted = *this;
  std::swap(inverted.numerator_, inverted.denominator_);
  return inverted;
}

bool Rational::equals(const Rational& other) const {
  return !denominator_.empty() && !other.denominator_.empty() &&
         multiply(numerator_, other.denominator_) == multiply(other.numerator_, denominator_);
}

} // namespace assay
