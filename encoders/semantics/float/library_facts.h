#pragma once

/// What is known of the functions of `math.h` without computing them.

#include "encoders/semantics/float/float_bits.h"

namespace assay {

enum class Parity : std::uint8_t { None, Even, Odd };

/// Of a function of one operand.
Parity parityOf(std::string_view name);

/// A result that Annex F of the C standard gives, and when.
struct SpecialValue {
  Term when;
  Term number;
};

/// Nothing for a function that is not listed.
std::optional<SpecialValue> specialValueOf(std::string_view name, FloatFormat format,
                                           llvm::ArrayRef<Term> operands);

/// Where no special value applies: `number` if a function that rounds correctly could give it, and
/// else some number that it could.
Term withinRange(std::string_view name, FloatFormat format, llvm::ArrayRef<Term> operands,
                 Term number);

} // namespace assay
