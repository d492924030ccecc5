#pragma once

/// Vector operations that make a mask, search one, or route lanes by one.

#include "encoders/semantics/execution.h"

namespace assay {

/// 0, 1, 2 and so on, truncated to the lanes' width.
Value stepVector(Graph& graph, const Type& type);

/// Lane `i` tells whether `base + i < limit`, unsigned and without wrapping.
Value activeLaneMask(Lane base, Lane limit, unsigned count);

/// The number of zero lanes before the first other one. `width` bits hold the number of lanes.
Lane countLeadingZeroLanes(const Value& vector, unsigned width, bool allZeroIsPoison);

/// Moves the lanes that `mask` selects to the front; the lanes after them are those of `rest`.
Value compress(const Value& vector, const Value& mask, Value rest);

/// Adds each lane of both vectors to some lane of a result like `accumulator`, as the execution
/// chooses.
Value partialSum(Execution& execution, const Value& accumulator, const Value& vector,
                 const std::string& name);

} // namespace assay
