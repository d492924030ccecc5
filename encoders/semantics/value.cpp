#include "encoders/semantics/value.h"

#include "encoders/term/build.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {

Lane definedLane(Term bits) { return {bits, bits.graph().boolean(false)}; }

Lane poisonLane(Graph& graph, unsigned width) {
  return {graph.constant(width, 0), graph.boolean(true)};
}

Value poisonValue(Graph& graph, const Type& type) {
  Value value{type, {}};
  for (std::uint64_t lane = 0; lane < type.laneCount(); ++lane)
    value.lanes.push_back(poisonLane(graph, type.laneType(lane).width()));
  return value;
}

Lane ite(Term condition, Lane ifTrue, Lane ifFalse) {
  const Term poison = ite(condition, ifTrue.poison, ifFalse.poison);
  // The bits of a poison arm are never looked at, so the other arm's will do.
  if (ifTrue.poison.isAllOnes())
    return {ifFalse.bits, poison};
  if (ifFalse.poison.isAllOnes())
    return {ifTrue.bits, poison};
  return {ite(condition, ifTrue.bits, ifFalse.bits), poison};
}

Value ite(Term condition, const Value& ifTrue, const Value& ifFalse) {
  Value value{ifTrue.type, {}};
  for (auto [first, second] : llvm::zip_equal(ifTrue.lanes, ifFalse.lanes))
    value.lanes.push_back(ite(condition, first, second));
  return value;
}

Term refines(Lane source, Lane target) {
  return source.poison | (~target.poison & eq(source.bits, target.bits));
}

} // namespace assay
