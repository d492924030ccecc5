#pragma once

/// The result of a float operation is its plain IEEE term inside layers of Ite, one for each
/// freedom that the IR leaves. Each layer carries a note, and the plain term its fast-math flags,
/// so that a later operation can look through them, even in a copy made for another read of undef.

#include "encoders/semantics/float/fast_math.h"
#include "encoders/term/float_format.h"
#include "encoders/term/term.h"

namespace assay {

/// From the outside in.
enum class Layer : std::uint8_t {
  NanBitsForOneUse = 1,
  NanBits,
  ZeroSign,
  Rewrite, ///< Another way to compute the value, which the flags permit.
};

/// `ite(condition, other, inner)`, noted as a layer.
Term wrap(Layer layer, FloatFormat format, Term condition, Term other, Term inner);

/// Whether a term is a layer of any kind and format. Its last operand is what it wraps.
bool isLayer(Term term);
bool isLayer(Term term, FloatFormat format, Layer kind);

/// A term that equals `bits` unless both are NaN or, if `upTo` is ZeroSign, both are zero. It drops
/// the choices that a user of the number cannot see.
Term peel(FloatFormat format, Term bits, Layer upTo);

/// A float with its outer negations taken off.
struct Signed {
  Term term;
  bool negated = false;
};

Signed withoutNegation(Term bits);

/// What lies inside all layers and negations.
Signed innermost(FloatFormat format, Term bits);

Term floatTerm(Op op, FloatFormat format, FastMath flags, llvm::ArrayRef<Term> operands);

/// Whether a term is an add, multiply, divide or fused multiply-add of this format.
bool isArithmetic(FloatFormat format, Term term);
FastMath flagsOf(Term floatOperation);

} // namespace assay
