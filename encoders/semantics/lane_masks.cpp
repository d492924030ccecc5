#include "encoders/semantics/lane_masks.h"

#include "encoders/semantics/integer_arithmetic.h"
#include "encoders/semantics/lanes.h"
#include "encoders/term/build.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

Term anyPoison(const Value& vector) { return reduce(IntegerOp::Or, vector.lanes).poison; }

} // namespace

Value stepVector(Graph& graph, const Type& type) {
  std::uint64_t next = 0;
  return mapLanes(type,
                  [&] { return definedLane(graph.constant(type.member(0).width(), next++)); });
}

Value activeLaneMask(Lane base, Lane limit, unsigned count) {
  const Term room = limit.bits - base.bits;
  Value mask{Type::vector(count, Type::integer(1)), {}};
  for (unsigned lane = 0; lane < count; ++lane) {
    const Term active = llvm::isUIntN(room.width(), lane)
                            ? ult(base.bits, limit.bits) & ult(constantLike(room, lane), room)
                            : room.graph().boolean(false);
    mask.lanes.push_back({active, base.poison | limit.poison});
  }
  return mask;
}

Lane countLeadingZeroLanes(const Value& vector, unsigned width, bool allZeroIsPoison) {
  Graph& graph = vector.lanes[0].bits.graph();
  Term count = graph.constant(width, vector.lanes.size());
  Term allZero = graph.boolean(true);
  for (std::size_t place = vector.lanes.size(); place-- > 0;) {
    const Term bits = vector.lanes[place].bits;
    const Term isZero = eq(bits, zeroLike(bits));
    count = ite(isZero, count, graph.constant(width, place));
    allZero &= isZero;
  }
  return {count, anyPoison(vector) | (graph.boolean(allZeroIsPoison) & allZero)};
}

Value compress(const Value& vector, const Value& mask, Value rest) {
  const Term maskPoison = anyPoison(mask);
  Term next = maskPoison.graph().constant(std::bit_width(vector.lanes.size()), 0);
  for (auto [from, lane, selected] : llvm::enumerate(vector.lanes, mask.lanes)) {
    for (std::size_t to = 0; to <= from; ++to)
      rest.lanes[to] = ite(selected.bits & eq(next, constantLike(next, to)), lane, rest.lanes[to]);
    next = next + zeroExtend(selected.bits, next.width());
  }
  for (Lane& lane : rest.lanes)
    lane.poison |= maskPoison;
  return rest;
}

Value partialSum(Execution& execution, const Value& accumulator, const Value& vector,
                 const std::string& name) {
  const Value addends = structOf({accumulator, vector});
  const Lane zero = definedLane(zeroLike(addends.lanes[0].bits));
  const std::size_t count = accumulator.lanes.size();
  Value sums = mapLanes(accumulator.type, [&] { return zero; });
  for (Lane addend : addends.lanes) {
    const Term choice = execution.choose(name + ".lane", std::bit_width(count), addends.lanes);
    const Term destination = urem(choice, constantLike(choice, count));
    for (auto [place, sum] : llvm::enumerate(sums.lanes)) {
      // The bits of a poison addend go along too, or they would end up in the last lane.
      const Term isHere = eq(destination, constantLike(choice, place));
      sum = {sum.bits + ite(isHere, addend.bits, zero.bits), sum.poison | (isHere & addend.poison)};
    }
  }
  // The last lane is what the others leave, so that the choices cancel in a sum of all lanes.
  Term rest = reduce(IntegerOp::Add, addends.lanes).bits;
  for (Lane sum : llvm::drop_end(sums.lanes))
    rest = rest - sum.bits;
  sums.lanes.back().bits = rest;
  return sums;
}

} // namespace assay
