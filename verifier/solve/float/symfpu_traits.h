#pragma once

/// The types through which symfpu builds terms. Their members have the names that it asks for.

#include "encoders/term/float_format.h"
#include "encoders/term/graph.h"

#include <symfpu/core/ite.h>

namespace assay::softfloat {

/// A term, or a constant that belongs to no graph yet: symfpu makes constants out of thin air.
class Word {
public:
  explicit Word(Term term) : term_(term) {}
  explicit Word(llvm::APInt value) : value_(std::move(value)) {}

  static Word make(Op op, unsigned width, llvm::ArrayRef<Word> operands, unsigned parameter = 0);

  unsigned width() const { return term_ ? term_.width() : value_.getBitWidth(); }
  Term in(Graph& graph) const { return term_ ? term_ : graph.constant(value_); }

private:
  Term term_;
  llvm::APInt value_;
};

/// An operation on two words of one width, with a result of `width` bits.
Word combine(Op op, unsigned width, const Word& left, const Word& right);

struct Truth {
  Truth(bool value) : word(llvm::APInt(1, value ? 1 : 0)) {}
  explicit Truth(Word word) : word(std::move(word)) {}

  Truth operator!() const { return Truth(Word::make(Op::Not, 1, {word})); }
  Truth operator&&(const Truth& other) const { return with(Op::And, other); }
  Truth operator||(const Truth& other) const { return with(Op::Or, other); }
  Truth operator^(const Truth& other) const { return with(Op::Xor, other); }
  Truth operator==(const Truth& other) const { return with(Op::Eq, other); }
  Truth with(Op op, const Truth& other) const { return Truth(combine(op, 1, word, other.word)); }

  Word word;
};

template <bool IsSigned> struct Number {
  explicit Number(Word word) : word(std::move(word)) {}
  Number(const Truth& truth) : word(truth.word) {}
  Number(unsigned width, std::uint64_t value)
      : word(llvm::APInt(width, value, /*isSigned=*/false, /*implicitTrunc=*/true)) {}

  static Number zero(unsigned width) { return {width, 0}; }
  static Number one(unsigned width) { return {width, 1}; }
  static Number allOnes(unsigned width) { return ~zero(width); }

  unsigned getWidth() const { return word.width(); }
  Truth isAllOnes() const { return *this == allOnes(getWidth()); }
  Truth isAllZeros() const { return *this == zero(getWidth()); }

  Number operator~() const { return Number(Word::make(Op::Not, getWidth(), {word})); }
  Number operator-() const { return zero(getWidth()) - *this; }
  Number operator&(const Number& other) const { return with(Op::And, other); }
  Number operator|(const Number& other) const { return with(Op::Or, other); }
  Number operator+(const Number& other) const { return with(Op::Add, other); }
  Number operator-(const Number& other) const { return with(Op::Sub, other); }
  Number operator*(const Number& other) const { return with(Op::Mul, other); }
  Number operator/(const Number& other) const {
    return with(IsSigned ? Op::SDiv : Op::UDiv, other);
  }
  Number operator%(const Number& other) const {
    return with(IsSigned ? Op::SRem : Op::URem, other);
  }
  Number operator<<(const Number& other) const { return with(Op::Shl, other); }
  Number operator>>(const Number& other) const {
    return with(IsSigned ? Op::AShr : Op::LShr, other);
  }
  Number signExtendRightShift(const Number& other) const { return with(Op::AShr, other); }
  Number increment() const { return *this + one(getWidth()); }
  Number decrement() const { return *this - one(getWidth()); }

  Number modularAdd(const Number& other) const { return *this + other; }
  Number modularLeftShift(const Number& other) const { return *this << other; }
  Number modularRightShift(const Number& other) const { return *this >> other; }
  Number modularIncrement() const { return increment(); }
  Number modularDecrement() const { return decrement(); }
  Number modularNegate() const { return -*this; }

  Truth operator==(const Number& other) const { return test(Op::Eq, other); }
  Truth operator<(const Number& other) const { return test(IsSigned ? Op::Slt : Op::Ult, other); }
  Truth operator>(const Number& other) const { return other < *this; }
  Truth operator<=(const Number& other) const { return !(other < *this); }
  Truth operator>=(const Number& other) const { return !(*this < other); }

  Number<true> toSigned() const { return Number<true>(word); }
  Number<false> toUnsigned() const { return Number<false>(word); }

  Number extract(unsigned high, unsigned low) const {
    return Number(Word::make(Op::Extract, high - low + 1, {word}, low));
  }
  Number append(const Number& low) const {
    return Number(Word::make(Op::Concat, getWidth() + low.getWidth(), {word, low.word}));
  }
  Number resize(unsigned width) const {
    if (width <= getWidth())
      return extract(width - 1, 0);
    return IsSigned ? Number(Word::make(Op::SignExtend, width, {word}))
                    : zero(width - getWidth()).append(*this);
  }
  Number extend(unsigned bits) const { return resize(getWidth() + bits); }
  Number contract(unsigned bits) const { return resize(getWidth() - bits); }
  Number matchWidth(const Number& other) const { return resize(other.getWidth()); }

  Number with(Op op, const Number& other) const {
    return Number(combine(op, getWidth(), word, other.word));
  }
  Truth test(Op op, const Number& other) const { return Truth(combine(op, 1, word, other.word)); }

  Word word;
};

struct Format {
  Format(unsigned exponent, unsigned significand) : exponent(exponent), significand(significand) {}
  explicit Format(FloatFormat format)
      : Format(layoutOf(format).exponentBits, layoutOf(format).fractionBits + 1) {}

  unsigned exponentWidth() const { return exponent; }
  unsigned significandWidth() const { return significand; }
  unsigned packedWidth() const { return exponent + significand; }
  unsigned packedExponentWidth() const { return exponent; }
  unsigned packedSignificandWidth() const { return significand - 1; }

  unsigned exponent;
  unsigned significand; ///< With the hidden bit.
};

struct Mode {
  Truth operator==(const Mode& other) const { return rounding == other.rounding; }

  Rounding rounding;
};

// NOLINTBEGIN(readability-identifier-naming): symfpu's names
struct Traits {
  using bwt = unsigned;
  using rm = Mode;
  using fpt = Format;
  using prop = Truth;
  using sbv = Number<true>;
  using ubv = Number<false>;

  static Mode RNE() { return {Rounding::NearestEven}; }
  static Mode RNA() { return {Rounding::NearestAway}; }
  static Mode RTP() { return {Rounding::Up}; }
  static Mode RTN() { return {Rounding::Down}; }
  static Mode RTZ() { return {Rounding::TowardZero}; }
};
// NOLINTEND(readability-identifier-naming)

template <class Value> struct Choice {
  static Value iteOp(const Truth& condition, const Value& ifTrue, const Value& ifFalse) {
    return Value(
        Word::make(Op::Ite, ifTrue.word.width(), {condition.word, ifTrue.word, ifFalse.word}));
  }
};

} // namespace assay::softfloat

template <>
struct symfpu::ite<assay::softfloat::Truth, assay::softfloat::Truth>
    : assay::softfloat::Choice<assay::softfloat::Truth> {};

template <bool IsSigned>
struct symfpu::ite<assay::softfloat::Truth, assay::softfloat::Number<IsSigned>>
    : assay::softfloat::Choice<assay::softfloat::Number<IsSigned>> {};
