#include "encoders/semantics/float/layers.h"

#include "encoders/term/build.h"
#include "encoders/term/float_sign.h"

namespace assay {
namespace {

/// How many selects and sign operations `peel` looks through.
constexpr unsigned peelDepth = 4;

bool isLayerUpTo(FloatFormat format, Term term, Layer upTo) {
  const FloatParameter noted = FloatParameter::unpack(term.parameter());
  return isLayer(term) && noted.format == format && noted.note <= static_cast<std::uint8_t>(upTo);
}

Term peelWithin(FloatFormat format, Term bits, Layer upTo, unsigned depth) {
  while (isLayerUpTo(format, bits, upTo))
    bits = bits[2];
  if (depth == 0)
    return bits;
  const auto inside = [&](Term part) { return peelWithin(format, part, upTo, depth - 1); };
  if (isNegation(bits) || isAbsolute(bits))
    return binary(bits.op(), inside(bits[0]), bits[1]);
  if (bits.is(Op::Ite) && !isLayer(bits))
    return ite(bits[0], inside(bits[1]), inside(bits[2]));
  return bits;
}

} // namespace

Term wrap(Layer layer, FloatFormat format, Term condition, Term other, Term inner) {
  const FloatParameter noted{.format = format, .note = static_cast<std::uint8_t>(layer)};
  return inner.graph().make(Op::Ite, inner.width(), {condition, other, inner}, noted.packed());
}

bool isLayer(Term term) { return term.is(Op::Ite) && term.parameter() != 0; }

bool isLayer(Term term, FloatFormat format, Layer kind) {
  return isLayerUpTo(format, term, kind) &&
         FloatParameter::unpack(term.parameter()).note == static_cast<std::uint8_t>(kind);
}

Term peel(FloatFormat format, Term bits, Layer upTo) {
  return peelWithin(format, bits, upTo, peelDepth);
}

Signed withoutNegation(Term bits) {
  Signed value{bits};
  while (isNegation(value.term))
    value = {value.term[0], !value.negated};
  return value;
}

Signed innermost(FloatFormat format, Term bits) {
  Signed value = withoutNegation(bits);
  while (isLayerUpTo(format, value.term, Layer::Rewrite)) {
    const Signed inner = withoutNegation(value.term[2]);
    value = {inner.term, inner.negated != value.negated};
  }
  return value;
}

Term floatTerm(Op op, FloatFormat format, FastMath flags, llvm::ArrayRef<Term> operands) {
  const FloatParameter noted{.format = format, .note = flags.packed()};
  return operands.front().graph().make(op, layoutOf(format).width(), operands, noted.packed());
}

bool isArithmetic(FloatFormat format, Term term) {
  return (term.is(Op::FAdd) || term.is(Op::FMul) || term.is(Op::FDiv) || term.is(Op::FMulAdd)) &&
         FloatParameter::unpack(term.parameter()).format == format;
}

FastMath flagsOf(Term floatOperation) {
  return FastMath::unpack(FloatParameter::unpack(floatOperation.parameter()).note);
}

} // namespace assay
