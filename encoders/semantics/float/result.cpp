/// What every float operation does to its operands and its result: flags and denormals.

#include "encoders/semantics/float/float_bits.h"
#include "encoders/semantics/float/float_ops.h"
#include "encoders/semantics/float/layers.h"

namespace assay {

FloatOps::FloatOps(Execution& execution, const EncodingOptions& options, FloatFormat format,
                   FastMath flags, Denormals denormals)
    : execution_(execution), licences_(options.licences), format_(format), flags_(flags),
      denormals_(denormals) {}

FloatOps FloatOps::forOneUse() const {
  FloatOps ops = *this;
  ops.hasOneUse_ = true;
  return ops;
}

FloatOps FloatOps::quieting() const {
  FloatOps ops = *this;
  ops.quiets_ = true;
  // A user that picked from the operands could pick a signalling NaN.
  ops.hasOneUse_ = false;
  return ops;
}

Term FloatOps::flushed(Term number, Flush mode, const char* what) const {
  if (mode == Flush::Never)
    return number;
  Term isOn = graph().boolean(true);
  Term keepsSign = graph().boolean(mode == Flush::ToSignedZero);
  if (mode == Flush::Dynamic) {
    // `float` may have a mode of its own.
    const Term setting = graph().apply(graph().sharedFunction(what, 2),
                                       graph().boolean(format_ == FloatFormat::Single));
    isOn = signBit(setting);
    keepsSign = truncate(setting, 1);
  }
  // A layer, so that contraction and reassociation still find the operation inside.
  return wrap(Layer::Rewrite, format_, isOn & isSubnormal(format_, number),
              ite(keepsSign, number & signedMinLike(number), zeroLike(number)), number);
}

Term FloatOps::perhapsFlushed(Term result, llvm::ArrayRef<Lane> operands) const {
  if (denormals_.results == Flush::Never)
    return result;
  return wrap(Layer::Rewrite, format_, chooseSwitch("flush", operands, result),
              flushed(result, denormals_.results, "denormal mode of results"), result);
}

/// For an operation in which the sign of a zero operand can only be the sign of a zero result.
Term FloatOps::numberOf(Lane operand) const {
  return flushed(peel(format_, operand.bits, flags_.nsz ? Layer::ZeroSign : Layer::NanBits),
                 denormals_.operands, "denormal mode of operands");
}

/// For an operation that shows that sign in other ways, as a divisor does.
Term FloatOps::signedNumberOf(Lane operand) const {
  return withAnyZeroSign(numberOf(operand), operand);
}

Term FloatOps::chooseSwitch(const char* name, llvm::ArrayRef<Lane> operands, Term about,
                            Hint::Kind kind) const {
  return execution_.choose(name, 1, operands, {kind, {about}});
}

Term FloatOps::withAnyZeroSign(Term number, llvm::ArrayRef<Lane> operands) const {
  if (!flags_.nsz)
    return number;
  return wrap(Layer::ZeroSign, format_, isFloatZero(number) & chooseSwitch("nsz", operands, number),
              flipSign(number), number);
}

Term FloatOps::forbiddenByFlags(Term bits) const {
  Term forbidden = graph().boolean(false);
  if (flags_.nnan)
    forbidden |= isNan(format_, peel(format_, bits, Layer::ZeroSign));
  if (flags_.ninf)
    forbidden |= isInfinite(format_, peel(format_, bits, Layer::ZeroSign));
  return forbidden;
}

Term FloatOps::poisonOf(llvm::ArrayRef<Lane> operands) const {
  Term poison = graph().boolean(false);
  for (Lane operand : operands)
    poison |= operand.poison | forbiddenByFlags(operand.bits);
  return poison;
}

Lane FloatOps::finish(Computed result, llvm::ArrayRef<Lane> operands,
                      FloatFormat operandFormat) const {
  const Term poison = result.poison | forbiddenByFlags(result.number);
  const Term number = perhapsFlushed(result.number, operands);
  const Layer layer = hasOneUse_ && result.propagatesNan ? Layer::NanBitsForOneUse : Layer::NanBits;
  return {withAnyNan(withAnyZeroSign(number, operands), operands, operandFormat, layer), poison};
}

Lane FloatOps::finish(Term number, llvm::ArrayRef<Lane> operands) const {
  return finish({number, poisonOf(operands)}, operands, format_);
}

} // namespace assay
