#pragma once

#include "encoders/semantics/integer_arithmetic.h"

namespace llvm {
class ConstantRange;
} // namespace llvm

namespace assay {

enum class IntegerPredicate : std::uint8_t { Eq, Ne, Ugt, Uge, Ult, Ule, Sgt, Sge, Slt, Sle };

/// With `sameSign`, operands whose signs differ give poison.
Lane compare(IntegerPredicate predicate, Lane left, Lane right, bool sameSign = false);

/// -1, 0 or 1 in `width` bits, as `left` is less than, equal to or greater than `right`.
Lane compareThreeWay(Signedness signedness, Lane left, Lane right, unsigned width);

/// The lane, or poison if it lies in none of the ranges.
Lane restrictToRanges(Lane lane, llvm::ArrayRef<llvm::ConstantRange> ranges);

} // namespace assay
