#pragma once

#include "encoders/semantics/float/float_bits.h"

#include <llvm/ADT/DynamicAPInt.h>

#include <map>
#include <vector>

namespace assay {

/// A quotient of polynomials with integer coefficients, in numbered variables. It also records the
/// steps in making it that exact algebra takes but floats notice.
class Rational {
public:
  static Rational variable(unsigned number);
  static Rational constant(const Dyadic& value);

  Rational operator+(const Rational& other) const;
  Rational operator*(const Rational& other) const;
  Rational operator-() const;
  Rational inverse() const;

  /// False also when a denominator is zero.
  bool equals(const Rational& other) const;

  std::size_t termCount() const { return numerator_.size() + denominator_.size(); }
  bool isSum() const { return numerator_.size() > 1; }

  /// How often a variable was cancelled, which loses the NaN that an infinite value would give.
  unsigned cancellations() const { return cancellations_; }
  /// Whether opposite terms met, or a zero took part; either may change the sign of a zero.
  bool blursZeroSign() const { return blursZeroSign_; }

  /// A variable that stands for this value, with its record.
  Rational named(unsigned number) const;

private:
  using Monomial = std::vector<unsigned>; ///< Sorted, with repeats.
  using Polynomial = std::map<Monomial, llvm::DynamicAPInt>;

  static Polynomial multiply(const Polynomial& left, const Polynomial& right);
  static bool shareVariable(const Polynomial& left, const Polynomial& right);
  Rational withRecordsOf(const Rational& other) const;

  Polynomial numerator_;
  Polynomial denominator_{{{}, llvm::DynamicAPInt(1)}};
  unsigned cancellations_ = 0;
  bool blursZeroSign_ = false;
};

} // namespace assay
