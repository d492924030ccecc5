// What IEEE 754 says without rounding anything: when a result is NaN, infinite or zero, its sign,
// which way it moves from an operand, and that signs do not affect magnitudes.

#include "encoders/term/build.h"
#include "encoders/term/float_format.h"
#include "encoders/term/narrow_float.h"
#include "verifier/refine/abstract/lemmas.h"

namespace assay {
namespace {

using llvm::APInt;

/// A float's parts. Magnitudes are ordered as unsigned integers, with NaN above infinity.
struct Float {
  Float(Term bits, FloatFormat format)
      : bits(bits), layout(layoutOf(format)), sign(signBit(bits)),
        magnitude(truncate(bits, bits.width() - 1)), one(withExponent(bias())),
        isZero(eq(magnitude, zeroLike(magnitude))),
        isInfinite(eq(magnitude, withExponent(2 * bias() + 1))),
        isNaN(ult(withExponent(2 * bias() + 1), magnitude)) {}

  unsigned bias() const { return (1U << (layout.exponentBits - 1)) - 1; }
  /// The magnitude with this biased exponent and no fraction.
  Term withExponent(unsigned exponent) const {
    return bits.graph().constant(APInt(bits.width() - 1, exponent) << layout.fractionBits);
  }
  Term withSign(Term newSign) const { return concat(newSign, magnitude); }
  Term absolute() const { return zeroExtend(magnitude, bits.width()); }
  Term negated() const { return withSign(~sign); }

  Term bits;
  FloatLayout layout;
  Term sign, magnitude, one, isZero, isInfinite, isNaN;
};

class FloatLemmas {
public:
  explicit FloatLemmas(Term term)
      : term_(term), parameter_(FloatParameter::unpack(term.parameter())),
        result_(resultOf(term.op(), term)) {}

  std::vector<Term> collect() && {
    const Term quietNaN = term_.graph().constant(
        APInt::getBitsSet(term_.width(), result_.layout.fractionBits - 1, term_.width() - 1));
    lemmas_.push_back(implies(result_.isNaN, eq(term_, quietNaN)));
    switch (term_.op()) {
    case Op::FAdd: sum(operand(0), operand(1)); break;
    case Op::FMul: product(operand(0), operand(1)); break;
    case Op::FDiv: quotient(operand(0), operand(1)); break;
    case Op::FRem: remainder(operand(0), operand(1)); break;
    case Op::FMulAdd: fused(operand(0), operand(1), operand(2)); break;
    case Op::FSqrt: root(operand(0)); break;
    case Op::FRoundToIntegral: rounded(operand(0)); break;
    case Op::FConvert: converted(operand(0)); break;
    default: fromInteger(term_[0]); break;
    }
    return std::move(lemmas_);
  }

private:
  Float operand(unsigned index) const { return {term_[index], parameter_.format}; }
  Float make(Op op, llvm::ArrayRef<Term> operands) const {
    return resultOf(op, term_.graph().make(op, term_.width(), operands, term_.parameter()));
  }
  Float resultOf(Op op, Term bits) const {
    return {bits, op == Op::FConvert ? parameter_.converted : parameter_.format};
  }

  void isNaNExactlyIf(Term condition) { lemmas_.push_back(eq(result_.isNaN, condition)); }
  void unlessNaN(llvm::ArrayRef<Term> facts) {
    lemmas_.push_back(result_.isNaN | allOf(term_.graph(), facts));
  }
  void ignoresSigns(const Float& a, const Float& b) {
    lemmas_.push_back(eq(result_.absolute(), make(term_.op(), {a.absolute(), b.absolute()}).bits));
  }
  /// The magnitude is at most that of `a` if `shrinks`, and at least that if `grows`.
  Term movesFrom(const Float& a, Term shrinks, Term grows) const {
    return implies(shrinks, ule(result_.magnitude, a.magnitude)) &
           implies(grows, ule(a.magnitude, result_.magnitude));
  }

  void sum(const Float& a, const Float& b) {
    const Term subtracts = a.sign ^ b.sign;
    const Term cancels = subtracts & eq(a.magnitude, b.magnitude);
    const Float larger(ite(ult(a.magnitude, b.magnitude), b.bits, a.bits), parameter_.format);
    const Float mirrored = make(Op::FAdd, {a.negated(), b.negated()});
    isNaNExactlyIf(a.isNaN | b.isNaN | (cancels & a.isInfinite));
    unlessNaN(
        {eq(result_.sign, larger.sign & ~cancels), eq(result_.isZero, cancels | larger.isZero),
         movesFrom(larger, subtracts, ~subtracts),
         implies(a.isZero | b.isZero | larger.isInfinite, eq(result_.magnitude, larger.magnitude)),
         eq(result_.magnitude, mirrored.magnitude)});
  }

  void product(const Float& a, const Float& b) {
    isNaNExactlyIf(a.isNaN | b.isNaN | (a.isInfinite & b.isZero) | (a.isZero & b.isInfinite));
    unlessNaN({eq(result_.sign, a.sign ^ b.sign), implies(a.isZero | b.isZero, result_.isZero),
               implies(a.isInfinite | b.isInfinite, result_.isInfinite),
               movesFrom(a, ule(b.magnitude, b.one), ule(b.one, b.magnitude)),
               movesFrom(b, ule(a.magnitude, a.one), ule(a.one, a.magnitude))});
    ignoresSigns(a, b);
  }

  void quotient(const Float& a, const Float& b) {
    isNaNExactlyIf(a.isNaN | b.isNaN | (a.isInfinite & b.isInfinite) | (a.isZero & b.isZero));
    unlessNaN({eq(result_.sign, a.sign ^ b.sign), implies(a.isZero | b.isInfinite, result_.isZero),
               implies(a.isInfinite | b.isZero, result_.isInfinite),
               movesFrom(a, ule(b.one, b.magnitude), ule(b.magnitude, b.one)),
               implies(eq(a.magnitude, b.magnitude), eq(result_.magnitude, a.one))});
    ignoresSigns(a, b);

    // Dividing by a power of two is multiplying by its reciprocal, if both are normal.
    const Term twice = b.withExponent(2 * b.bias());
    const Term fraction = truncate(b.bits, b.layout.fractionBits);
    const Term reciprocal = concat(b.sign, twice - b.magnitude);
    lemmas_.push_back(
        implies(eq(fraction, zeroLike(fraction)) & ~b.isZero & ult(b.magnitude, twice),
                eq(term_, make(Op::FMul, {a.bits, reciprocal}).bits)));
  }

  void remainder(const Float& a, const Float& b) {
    isNaNExactlyIf(a.isNaN | b.isNaN | a.isInfinite | b.isZero);
    unlessNaN({eq(result_.sign, a.sign), ult(result_.magnitude, b.magnitude),
               implies(ult(a.magnitude, b.magnitude), eq(term_, a.bits)),
               implies(eq(a.magnitude, b.magnitude), result_.isZero)});
    ignoresSigns(a, b);
  }

  void fused(const Float& a, const Float& b, const Float& c) {
    const Term sign = a.sign ^ b.sign;
    lemmas_.push_back(implies(a.isNaN | b.isNaN | c.isNaN, result_.isNaN));
    lemmas_.push_back(implies(c.isZero & c.sign, eq(term_, make(Op::FMul, {a.bits, b.bits}).bits)));
    for (const auto& [x, y] : {std::pair(a, b), std::pair(b, a)}) {
      lemmas_.push_back(
          eq(term_, make(Op::FMulAdd, {x.absolute(), y.withSign(sign), c.bits}).bits));
      lemmas_.push_back(implies(eq(x.magnitude, x.one),
                                eq(term_, make(Op::FAdd, {y.withSign(sign), c.bits}).bits)));
    }
  }

  void root(const Float& a) {
    isNaNExactlyIf(a.isNaN | (a.sign & ~a.isZero));
    unlessNaN({eq(result_.sign, a.sign), eq(result_.isZero, a.isZero),
               eq(result_.isInfinite, a.isInfinite),
               movesFrom(a, ule(a.one, a.magnitude), ule(a.magnitude, a.one))});
  }

  void rounded(const Float& a) {
    isNaNExactlyIf(a.isNaN);
    unlessNaN({eq(result_.sign, a.sign), implies(a.isZero, result_.isZero),
               implies(a.isInfinite, result_.isInfinite)});
    if (parameter_.rounding != Rounding::Up && parameter_.rounding != Rounding::Down)
      lemmas_.push_back(eq(result_.absolute(), make(term_.op(), {a.absolute()}).bits));
  }

  void converted(const Float& a) {
    rounded(a);
    if (!holdsAllOf(parameter_.converted, parameter_.format))
      return;
    const FloatParameter back{.format = parameter_.converted, .converted = parameter_.format};
    unlessNaN({eq(result_.isZero, a.isZero), eq(result_.isInfinite, a.isInfinite)});
    unlessNaN({eq(a.bits, term_.graph().make(Op::FConvert, a.bits.width(), term_, back.packed()))});
  }

  void fromInteger(Term integer) {
    const Term never = term_.graph().boolean(false);
    isNaNExactlyIf(never);
    unlessNaN({eq(result_.sign, term_.is(Op::FFromSigned) ? signBit(integer) : never),
               eq(result_.isZero, eq(integer, zeroLike(integer)))});
  }

  Term term_;
  FloatParameter parameter_;
  Float result_;
  std::vector<Term> lemmas_;
};

} // namespace

std::vector<Term> lemmasAboutFloat(Term term) {
  if (term.is(Op::FToSigned) || term.is(Op::FToUnsigned))
    return {};
  return FloatLemmas(term).collect();
}

} // namespace assay
