#include "encoders/semantics/lanes.h"

#include "encoders/term/build.h"
#include "encoders/term/require.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

Term isIndex(Term index, std::uint64_t lane) {
  if (!llvm::isUIntN(index.width(), lane))
    return index.graph().boolean(false);
  return eq(index, constantLike(index, lane));
}

Term isBadIndex(Lane index, std::uint64_t count) {
  if (!llvm::isUIntN(index.bits.width(), count))
    return index.poison;
  return index.poison | ule(constantLike(index.bits, count), index.bits);
}

/// `width` bits from bit `low` up, where the first lane holds the lowest bits.
Lane bitsAcross(llvm::ArrayRef<Lane> lanes, std::uint64_t low, unsigned width) {
  const unsigned laneWidth = lanes.front().bits.width();
  Lane result;
  for (unsigned done = 0; done < width; done = result.bits.width()) {
    const Lane lane = lanes[(low + done) / laneWidth];
    const unsigned offset = (low + done) % laneWidth;
    const Term piece = extract(lane.bits, offset, std::min(laneWidth - offset, width - done));
    result = done == 0 ? Lane{piece, lane.poison}
                       : Lane{concat(piece, result.bits), result.poison | lane.poison};
  }
  return result;
}

} // namespace

Value select(const Value& condition, const Value& ifTrue, const Value& ifFalse) {
  Value result{ifTrue.type, {}};
  for (auto [index, first, second] : llvm::enumerate(ifTrue.lanes, ifFalse.lanes)) {
    const Lane chooser = condition.lanes[condition.type.isScalar() ? 0 : index];
    const Lane chosen = ite(chooser.bits, first, second);
    result.lanes.push_back({chosen.bits, chooser.poison | chosen.poison});
  }
  return result;
}

Value shuffle(Execution& execution, const Value& first, const Value& second,
              llvm::ArrayRef<int> mask, ShuffleMaskMeaning meaning) {
  const Type& element = first.type.member(0);
  const std::size_t count = first.lanes.size();
  std::vector<bool> picked(count + second.lanes.size());
  Value result{Type::vector(mask.size(), element), {}};
  for (int entry : mask) {
    if (entry < 0) {
      result.lanes.push_back(meaning == ShuffleMaskMeaning::Poison
                                 ? poisonLane(execution.graph(), element.width())
                                 : execution.use(execution.undef(element)).lanes[0]);
      continue;
    }
    const std::size_t index = entry;
    const Lane lane = index < count ? first.lanes[index] : second.lanes[index - count];
    result.lanes.push_back(picked[index] ? execution.use(lane) : lane);
    picked[index] = true;
  }
  return result;
}

Value bitcast(const Value& value, const Type& to, ByteOrder order) {
  const unsigned width = to.laneType(0).width();
  require(value.lanes.size() * value.lanes[0].bits.width() == to.laneCount() * width,
          "a bitcast keeps the number of bits");
  // In big-endian order the first lane holds the highest bits, on both sides of the cast.
  llvm::SmallVector<Lane> lowFirst(value.lanes.begin(), value.lanes.end());
  if (order == ByteOrder::Big)
    std::ranges::reverse(lowFirst);
  Value result{to, {}};
  for (std::uint64_t lane = 0; lane < to.laneCount(); ++lane)
    result.lanes.push_back(bitsAcross(lowFirst, lane * width, width));
  if (order == ByteOrder::Big)
    std::ranges::reverse(result.lanes);
  return result;
}

Lane extractElement(const Value& vector, Lane index) {
  const std::size_t count = vector.lanes.size();
  Lane result = vector.lanes.back();
  if (index.bits.isConstant())
    result = vector.lanes[index.bits.value().getLimitedValue(count - 1)];
  else
    for (std::size_t lane = count - 1; lane-- > 0;)
      result = ite(isIndex(index.bits, lane), vector.lanes[lane], result);
  return {result.bits, isBadIndex(index, count) | result.poison};
}

Value insertElement(Value vector, Lane element, Lane index) {
  const Term isBad = isBadIndex(index, vector.lanes.size());
  for (auto [place, lane] : llvm::enumerate(vector.lanes)) {
    const Term isHere = isIndex(index.bits, place);
    if (!isHere.isZero())
      lane = isHere.isAllOnes() ? element : ite(isHere, element, lane);
    lane.poison |= isBad;
  }
  return vector;
}

Value extractLanes(const Value& whole, std::uint64_t first, const Type& type) {
  require(first + type.laneCount() <= whole.lanes.size(), "extracted lanes exist");
  return {type, llvm::to_vector<1>(llvm::ArrayRef(whole.lanes).slice(first, type.laneCount()))};
}

Value insertLanes(Value whole, std::uint64_t first, const Value& part) {
  require(first + part.lanes.size() <= whole.lanes.size(), "replaced lanes exist");
  llvm::copy(part.lanes, whole.lanes.begin() + first);
  return whole;
}

Value structOf(llvm::ArrayRef<Value> fields) {
  Value result;
  std::vector<Type> types;
  for (const Value& field : fields) {
    types.push_back(field.type);
    result.lanes.append(field.lanes);
  }
  result.type = Type::structure(std::move(types));
  return result;
}

Value interleave(llvm::ArrayRef<Value> vectors) {
  const Type& part = vectors.front().type;
  Value result{Type::vector(part.memberCount() * vectors.size(), part.member(0)), {}};
  for (unsigned lane = 0; lane < part.memberCount(); ++lane)
    for (const Value& vector : vectors)
      result.lanes.push_back(vector.lanes[lane]);
  return result;
}

Value deinterleave(const Value& vector, unsigned factor) {
  const Type part = Type::vector(vector.lanes.size() / factor, vector.type.member(0));
  std::vector<Value> parts(factor, Value{part, {}});
  for (auto [place, lane] : llvm::enumerate(vector.lanes))
    parts[place % factor].lanes.push_back(lane);
  return structOf(parts);
}

Value splice(const Value& first, const Value& second, std::uint64_t start) {
  return extractLanes(structOf({first, second}), start, first.type);
}

} // namespace assay
