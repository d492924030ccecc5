#include "encoders/semantics/float/float_bits.h"
#include "encoders/semantics/float/float_ops.h"

namespace assay {

Lane FloatOps::pass(Lane value) const {
  return {withAnyZeroSign(value.bits, value), poisonOf(value)};
}

Lane FloatOps::negate(Lane operand) const { return pass({flipSign(operand.bits), operand.poison}); }

Lane FloatOps::absolute(Lane operand) const {
  return pass({clearSign(operand.bits), operand.poison});
}

Lane FloatOps::copySign(Lane magnitude, Lane sign) const {
  const Term size = clearSign(magnitude.bits);
  const Lane donor = pass(sign);
  return pass({ite(signBit(donor.bits), flipSign(size), size), magnitude.poison | donor.poison});
}

Lane FloatOps::fence(Lane value) const {
  if (licences_ != nullptr && isSource())
    licences_->throughoutSource = {};
  const Lane passed = pass(value);
  return {sealed(passed.bits), passed.poison};
}

} // namespace assay
