#include "verifier/refine/abstract/polynomial.h"

#include <llvm/ADT/Hashing.h>

#include <algorithm>

namespace assay {
namespace {

using llvm::APInt;
using Summand = Polynomial::Summand;

bool precedes(const Summand& left, const Summand& right) { return left.factors < right.factors; }

Summand product(const Summand& left, const Summand& right) {
  Summand result{{}, left.coefficient * right.coefficient};
  std::ranges::merge(left.factors, right.factors, std::back_inserter(result.factors));
  const auto isSquaredBit = [](Atom first, Atom second) { return first == second && first.isBit; };
  result.factors.erase(std::ranges::unique(result.factors, isSquaredBit).begin(),
                       result.factors.end());
  return result;
}

} // namespace

Polynomial::Polynomial(const APInt& constant)
    : Polynomial(std::vector<Summand>{{{}, constant}}, constant.getBitWidth()) {}

Polynomial::Polynomial(Atom atom, unsigned width)
    : summands_{{{atom}, APInt(width, 1)}}, width_(width) {}

Polynomial::Polynomial(std::vector<Summand> summands, unsigned width) : width_(width) {
  summands_.reserve(summands.size());
  for (Summand& summand : summands) {
    if (!summands_.empty() && summands_.back().factors == summand.factors)
      summands_.back().coefficient += summand.coefficient;
    else
      summands_.push_back(std::move(summand));
  }
  std::erase_if(summands_, [](const Summand& summand) { return summand.coefficient.isZero(); });
}

std::size_t Polynomial::degree() const {
  std::size_t degree = 0;
  for (const Summand& summand : summands_)
    degree = std::max(degree, summand.factors.size());
  return degree;
}

APInt Polynomial::value() const {
  return summands_.empty() ? APInt::getZero(width_) : summands_.front().coefficient;
}

Polynomial Polynomial::operator+(const Polynomial& other) const {
  std::vector<Summand> sum;
  sum.reserve(size() + other.size());
  std::ranges::merge(summands_, other.summands_, std::back_inserter(sum), precedes);
  return {std::move(sum), width_};
}

Polynomial Polynomial::operator-() const {
  Polynomial result = *this;
  for (Summand& summand : result.summands_)
    summand.coefficient.negate();
  return result;
}

Polynomial Polynomial::operator*(const Polynomial& other) const {
  std::vector<Summand> products;
  for (const Summand& left : summands_)
    for (const Summand& right : other.summands_)
      products.push_back(product(left, right));
  std::ranges::sort(products, precedes);
  return {std::move(products), width_};
}

Polynomial Polynomial::shifted(unsigned bits, unsigned width) const {
  std::vector<Summand> result = summands_;
  for (Summand& summand : result)
    summand.coefficient = summand.coefficient.zextOrTrunc(width).shl(std::min(bits, width));
  return {std::move(result), width};
}

std::size_t Polynomial::hash() const {
  llvm::hash_code hash = llvm::hash_value(width_);
  for (const Summand& summand : summands_) {
    hash = llvm::hash_combine(hash, summand.coefficient);
    for (Atom atom : summand.factors)
      hash = llvm::hash_combine(hash, atom.number);
  }
  return hash;
}

} // namespace assay
