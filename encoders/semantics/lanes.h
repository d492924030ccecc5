#pragma once

/// Operations that move lanes, whatever they hold. Operands come from Execution::use.

#include "encoders/semantics/execution.h"

namespace assay {

enum class ByteOrder : std::uint8_t { Little, Big };

/// The value of `type` whose every lane is `function` of the operands' lanes in that place.
template <class Function, class... Values>
Value mapLanes(const Type& type, Function function, const Values&... operands) {
  Value result{type, {}};
  result.lanes.reserve(type.laneCount());
  for (std::uint64_t lane = 0; lane < type.laneCount(); ++lane)
    result.lanes.push_back(function(operands.lanes[lane]...));
  return result;
}

/// `condition` is one bit for the whole value, or one for each lane. The arm that is not taken may
/// be poison.
Value select(const Value& condition, const Value& ifTrue, const Value& ifFalse);

/// Picks lanes from two vectors, numbered through both; a negative entry is an undefined lane. Each
/// further pick of a lane is a further use of it, so a splat of undef has independent lanes.
Value shuffle(Execution& execution, const Value& first, const Value& second,
              llvm::ArrayRef<int> mask, ShuffleMaskMeaning meaning);

/// Cuts the bits of a scalar or vector into other lanes. A lane is poison if any of its bits is.
Value bitcast(const Value& value, const Type& to, ByteOrder order);

/// An unsigned index that is poison or out of range makes the whole result poison.
Lane extractElement(const Value& vector, Lane index);
Value insertElement(Value vector, Lane element, Lane index);

/// The part of `whole`, of type `type`, that starts at lane `first`.
Value extractLanes(const Value& whole, std::uint64_t first, const Type& type);
Value insertLanes(Value whole, std::uint64_t first, const Value& part);

Value structOf(llvm::ArrayRef<Value> fields);

/// Takes a lane from each vector in turn.
Value interleave(llvm::ArrayRef<Value> vectors);
/// The inverse of `interleave`, as a struct of `factor` vectors.
Value deinterleave(const Value& vector, unsigned factor);

/// Joins two vectors of one type and takes one such vector, starting at lane `start`.
Value splice(const Value& first, const Value& second, std::uint64_t start);

} // namespace assay
