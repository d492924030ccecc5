#pragma once

#include <llvm/ADT/APInt.h>
#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/SmallVector.h>

#include <cstdint>
#include <vector>

namespace assay {

/// An unknown integer. A bit is 0 or 1, and so is its own square.
struct Atom {
  std::uint32_t number;
  bool isBit;

  auto operator<=>(const Atom&) const = default;
};

/// A polynomial in atoms, modulo 2^width. Equal polynomials have equal summands.
class Polynomial {
public:
  struct Summand {
    llvm::SmallVector<Atom, 2> factors; ///< Sorted.
    llvm::APInt coefficient;            ///< Not zero.

    bool operator==(const Summand&) const = default;
  };

  explicit Polynomial(const llvm::APInt& constant);
  Polynomial(Atom atom, unsigned width);

  /// Sorted by their factors, so a constant comes first.
  llvm::ArrayRef<Summand> summands() const { return summands_; }
  unsigned width() const { return width_; }
  std::size_t size() const { return summands_.size(); }
  std::size_t degree() const;
  bool isConstant() const { return summands_.empty() || summands_.back().factors.empty(); }
  /// The value of a constant polynomial.
  llvm::APInt value() const;

  Polynomial operator+(const Polynomial& other) const;
  Polynomial operator-(const Polynomial& other) const { return *this + -other; }
  Polynomial operator-() const;
  Polynomial operator*(const Polynomial& other) const;

  /// Times 2^bits, modulo 2^width, where `width` is at most this one's width plus `bits`.
  Polynomial shifted(unsigned bits, unsigned width) const;

  bool operator==(const Polynomial&) const = default;
  std::size_t hash() const;

private:
  /// From sorted summands, among which factors may repeat and coefficients may be zero.
  Polynomial(std::vector<Summand> summands, unsigned width);

  std::vector<Summand> summands_;
  unsigned width_;
};

} // namespace assay
