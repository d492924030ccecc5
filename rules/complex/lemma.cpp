/// Takes one lane of the result, at any length. The input is an unknown function of the lane
/// number, and what is done to a number is an unknown function of its two parts and of which part
/// is wanted. A lane's poison and undef travel with it, so they count among its bits here.

#include "encoders/term/build.h"
#include "rules/complex/theorem.h"

#include <fmt/format.h>

namespace assay::complex {
namespace {

constexpr unsigned laneWidth = 8;

Obligation state(Graph& graph, unsigned registerLanes, const Recipe& recipe) {
  std::vector<Input> inputs;
  // LLVM's lane counts and mask entries have 32 bits; sums of them must not wrap.
  const auto number = [&](const char* name) {
    inputs.push_back(
        makeInput(graph, name, Type::integer(32), {.undefInputs = false, .poisonInputs = false}));
    return zeroExtend(inputs.back().lanes[0].bits, 34);
  };
  const FunctionSymbol input = graph.function("input", laneWidth);
  const FunctionSymbol operation = graph.function("operation", laneWidth);
  const auto computed = [&](Term realLane, Term imaginaryLane, Term wantsImaginary) {
    const Term bits = graph.apply(operation, {graph.apply(input, realLane),
                                              graph.apply(input, imaginaryLane), wantsImaginary});
    return Value{Type::integer(laneWidth), {definedLane(bits)}};
  };

  const Term pairs = number("complex numbers");
  const Term lane = number("lane of the result");
  const Term entry = number("entry of the interleaving mask");
  const Term realEntry = number("entry of the real parts' mask");
  const Term imaginaryEntry = number("entry of the imaginary parts' mask");
  const Term fromSecond = ule(pairs, entry);
  const Term pair = ite(fromSecond, entry - pairs, entry);
  const Value before = computed(realEntry, imaginaryEntry, fromSecond);

  const Term size = constantLike(lane, registerLanes);
  const Term one = constantLike(lane, 1);
  const Term offset = urem(lane, size);
  const Term start = udiv(lane, size) * size;
  const Value after =
      computed(start + (offset & ~one), start + (offset | one), truncate(offset, 1));

  Obligation lemma =
      compareResults(graph, std::move(inputs), Execution(graph, Side::Source).finish(before),
                     Execution(graph, Side::Target).finish(after));
  lemma.precondition = ult(lane, pairs + pairs) & Recipe::interleaves(entry, lane, pairs) &
                       recipe.takesPart(realEntry, pair, 0) &
                       recipe.takesPart(imaginaryEntry, pair, 1);
  return lemma;
}

} // namespace

void addInterleavingLemma(ProofPlan& plan, Flaw flaw) {
  if (flaw != Flaw::None && flaw != Flaw::FirstLane)
    return;
  for (unsigned lanes : {2, 4, 8, 16})
    plan.theorems.push_back(
        {fmt::format("interleaving, {} lanes in a register", lanes),
         [=](Graph& graph, const EncodingOptions&) { return state(graph, lanes, Recipe(flaw)); }});
}

} // namespace assay::complex
