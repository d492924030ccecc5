#pragma once

/// How a change of a float's sign looks as a term. The float is the first operand.

#include "encoders/term/term.h"

namespace assay {

inline bool isNegation(Term term) {
  return term.is(Op::Xor) && term[1].isConstant() && term[1].value().isSignMask();
}

inline bool isAbsolute(Term term) {
  return term.is(Op::And) && term[1].isConstant() && term[1].value().isMaxSignedValue();
}

} // namespace assay
