/// A NaN result has any sign, and no payload or that of a NaN operand, quieted or not. The choice
/// is the NaN itself rather than which operand it follows, so the target's result is a witness for
/// it.
///
/// The NaN of a result with one use shows only in that user's. So the user picks straight from the
/// operands' operands, and an expression has one choice, which does not depend on its shape.

#include "encoders/semantics/float/float_bits.h"
#include "encoders/semantics/float/float_ops.h"
#include "encoders/semantics/float/layers.h"
#include "encoders/semantics/reads.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

/// A longer expression starts afresh, or its terms would grow with the square of its length.
constexpr std::size_t donorLimit = 16;

Term withoutSignChanges(FloatFormat format, Term bits) {
  bits = withoutNegation(bits).term;
  while (isLayer(bits, format, Layer::ZeroSign))
    bits = withoutNegation(bits[2]).term;
  return bits;
}

/// The same condition, with `d = d` for each donor. Being part of the term, the list holds in
/// copies with other reads of undef too. A constant would fold away, so then there is no list.
Term listingDonors(Term condition, llvm::ArrayRef<Term> donors) {
  if (donors.size() >= donorLimit || condition.isConstant() ||
      llvm::any_of(donors, [](Term donor) { return donor.isConstant(); }))
    return condition;
  for (Term donor : donors)
    condition &= eq(donor, donor);
  return condition;
}

/// Whether a user may compute this operand again for itself, with a NaN of its own.
using MayRecompute = llvm::function_ref<bool(Term operation)>;

/// The values whose payloads an operand can have, if its user is free to pick among them.
std::optional<std::vector<Term>> donorsBehind(FloatFormat format, Term bits,
                                              MayRecompute mayRecompute) {
  if (!isLayer(bits, format, Layer::NanBitsForOneUse) &&
      !(isLayer(bits, format, Layer::NanBits) && mayRecompute(innermost(format, bits).term)))
    return std::nullopt;
  std::vector<Term> donors;
  for (llvm::SmallVector<Term> pending{bits[0]}; !pending.empty();) {
    const Term part = pending.pop_back_val();
    if (part.is(Op::And))
      llvm::append_range(pending, part.operands());
    else if (part.is(Op::Eq))
      donors.push_back(part[0]);
  }
  return donors.empty() ? std::nullopt : std::optional(std::move(donors));
}

std::vector<Term> donorsOf(FloatFormat format, llvm::ArrayRef<Lane> operands,
                           MayRecompute mayRecompute) {
  std::vector<Term> donors;
  for (Lane operand : operands) {
    const Term bits = withoutSignChanges(format, operand.bits);
    if (const auto behind = donorsBehind(format, bits, mayRecompute))
      llvm::append_range(donors, *behind);
    else if (!isNan(format, bits).isZero())
      donors.push_back(bits);
  }
  // Both sides put the inputs in one order.
  const auto rank = [](Term term) {
    return std::pair((isGuardedChoice(term) ? term[2] : term).id(), term.id());
  };
  llvm::sort(donors, [&](Term left, Term right) { return rank(left) < rank(right); });
  donors.erase(llvm::unique(donors), donors.end());
  return donors;
}

Term payloadOf(Term fraction) { return truncate(fraction, fraction.width() - 1); }

} // namespace

Term FloatOps::withAnyNan(Term number, llvm::ArrayRef<Lane> operands, FloatFormat operandFormat,
                          Layer layer) const {
  const Term resultIsNan = isNan(format_, peel(format_, number, Layer::ZeroSign));
  if (flags_.nnan || resultIsNan.isZero())
    return number;
  const std::vector<Term> donors = donorsOf(operandFormat, operands, [&](Term operation) {
    const Term own = innermost(format_, number).term;
    if (!isArithmetic(format_, operation) || !isArithmetic(format_, own))
      return false;
    const FastMath shared = flags_ & flagsOf(operation);
    return (shared.contract && own.is(Op::FAdd) && operation.is(Op::FMul)) ||
           (shared.reassoc && reading() == Reading::Licensed);
  });
  Hint hint{Hint::Kind::NanBits, {number}};
  llvm::append_range(hint.about, donors);
  const Term choice =
      execution_.choose("nan", 1 + layoutOf(format_).fractionBits, operands, std::move(hint));

  const Term fraction = fractionOf(format_, choice);
  Term allowed = graph().boolean(false);
  for (Term donor : donors) {
    const Term nan = isLayer(donor, operandFormat, Layer::NanBits) ? donor[1] : donor;
    const Term given = resizeFraction(fractionOf(operandFormat, nan), fraction.width());
    allowed |= isNan(operandFormat, peel(operandFormat, donor, Layer::ZeroSign)) &
               eq(payloadOf(fraction), payloadOf(given)) &
               (quiets_ ? signBit(fraction) : implies(signBit(given), signBit(fraction)));
  }
  if (operandFormat != format_)
    allowed &= ne(fraction, zeroLike(fraction));
  const Term exponent = graph().constant(llvm::APInt::getAllOnes(layoutOf(format_).exponentBits));
  const Term nan =
      concat(signBit(choice), concat(exponent, ite(allowed, fraction, signedMinLike(fraction))));
  return wrap(layer, format_, listingDonors(resultIsNan, donors), nan, number);
}

} // namespace assay
