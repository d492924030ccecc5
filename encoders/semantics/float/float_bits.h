#pragma once

/// What the bits of a float say, and the operations that only touch its sign.

#include "encoders/term/build.h"
#include "encoders/term/float_format.h"

#include <optional>

namespace assay {

Term isNan(FloatFormat format, Term bits);
Term isSignallingNan(FloatFormat format, Term bits);
Term isInfinite(FloatFormat format, Term bits);
Term isSubnormal(FloatFormat format, Term bits);
Term isFloatZero(Term bits);

/// `mask` is that of `llvm.is.fpclass`: from bit 0, signalling and quiet NaN, then negative
/// infinity, normal, subnormal and zero, then the positive ones in reverse.
Term isInClasses(FloatFormat format, Term bits, unsigned mask);

Term flipSign(Term bits);
Term clearSign(Term bits);
Term fractionOf(FloatFormat format, Term bits);

/// A fraction keeps its high bits in another format.
Term resizeFraction(Term fraction, unsigned width);

/// A finite number other than zero, as 1.`fraction` times two to the signed `exponent`.
struct Normalised {
  Term fraction;
  Term exponent; ///< 32 bits wide.
};

Normalised normalise(FloatFormat format, Term number);

/// The order of numbers that are not NaN, with -0 below +0.
Term isBelow(Term left, Term right);

/// The float nearest to `value`.
Term floatConstant(Graph& graph, FloatFormat format, double value);

/// A finite float exactly: its significand times two to its exponent.
struct Dyadic {
  bool negative;
  llvm::APInt significand;
  int exponent;
};

/// Nothing for a constant that is not finite, or not of the format's width.
std::optional<Dyadic> dyadicOf(FloatFormat format, Term constant);

} // namespace assay
