#include "verifier/solve/signed_division.h"

#include "encoders/term/build.h"

namespace assay {

Term lowerSignedDivision(Term term) {
  const auto negatedIf = [](Term condition, Term value) { return ite(condition, -value, value); };
  const Term dividend = negatedIf(signBit(term[0]), term[0]);
  const Term divisor = negatedIf(signBit(term[1]), term[1]);
  if (term.is(Op::SRem))
    return negatedIf(signBit(term[0]), urem(dividend, divisor));
  return negatedIf(signBit(term[0]) ^ signBit(term[1]), udiv(dividend, divisor));
}

} // namespace assay
