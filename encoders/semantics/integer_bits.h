#pragma once

/// Operations that resize an integer, or count or move its bits.

#include "encoders/semantics/integer_arithmetic.h"

namespace assay {

Lane truncate(Lane lane, unsigned width, IntegerFlags flags = {});
/// With `nonNegative`, a negative operand gives poison.
Lane zeroExtend(Lane lane, unsigned width, bool nonNegative = false);
Lane signExtend(Lane lane, unsigned width);

Lane absolute(Lane lane, bool minimumIsPoison);
Lane popCount(Lane lane);
Lane leadingZeros(Lane lane, bool zeroIsPoison);
Lane trailingZeros(Lane lane, bool zeroIsPoison);

Lane reverseBits(Lane lane);
Lane reverseBytes(Lane lane);

/// Shifts `high` and `low`, joined, by `amount` modulo the width, and keeps the high half.
Lane funnelShiftLeft(Lane high, Lane low, Lane amount);
/// The same to the right, keeping the low half.
Lane funnelShiftRight(Lane high, Lane low, Lane amount);

} // namespace assay
