#include "oracles/meaning.h"

#include "encoders/term/build.h"
#include "encoders/term/graph.h"
#include "encoders/term/traverse.h"
#include "verifier/solve/bit_solver.h"

namespace assay::oracles {
namespace {

/// A behaviour of MLIR has no result of its own, only observations.
std::vector<std::pair<Type, Lane>> resultOf(const Obligation& obligation, Side side) {
  const Value& result = (side == Side::Source ? obligation.source : obligation.target).result;
  std::vector<std::pair<Type, Lane>> lanes;
  for (auto [number, lane] : llvm::enumerate(result.lanes))
    lanes.emplace_back(result.type.laneType(number), lane);
  if (lanes.empty())
    for (const Observation& seen : obligation.observations)
      lanes.emplace_back(seen.type, side == Side::Source ? seen.source : seen.target);
  return lanes;
}

Scalar zeroOf(const Type& type) { return {type, llvm::APInt::getZero(type.width())}; }

} // namespace

Meaning meaningOf(const Obligation& obligation, Side side, const Row& row) {
  Graph& graph = obligation.precondition.graph();
  Substitution given;
  for (auto [input, argument] : llvm::zip_equal(obligation.inputs, row))
    for (auto [lane, value] : llvm::zip_equal(input.lanes, argument)) {
      given.set(lane.bits, graph.constant(value.bits));
      if (!lane.poison.isConstant())
        given.set(lane.poison, graph.boolean(value.isPoison));
    }
  const Behaviour& behaviour = side == Side::Source ? obligation.source : obligation.target;
  Meaning meaning{given(obligation.precondition), graph.boolean(false), {}};
  // That the source places its own blocks lawfully is an observation without a type.
  for (const Observation& seen : obligation.observations)
    if (side == Side::Source && seen.type == Type() && seen.target.bits.isAllOnes())
      meaning.followed &= given(implies(seen.when, seen.source.bits));
  for (const CutOff& cut : behaviour.cutOffs)
    meaning.followed &= ~given(cut.when);
  for (const UndefinedBehaviour& undefined : behaviour.undefined)
    meaning.undefined |= given(undefined.when);
  // A real run is in the rounding mode that its case names.
  for (Term term : subterms(meaning.undefined))
    if (term.is(Op::Apply) && term.symbol().name == "rounding mode is wrong")
      meaning.followed &= ~term;
  for (const auto& [type, lane] : resultOf(obligation, side))
    meaning.lanes.push_back({given(lane.bits), given(lane.poison)});
  return meaning;
}

Row argumentsOf(const Obligation& obligation) {
  Row row;
  for (const Input& input : obligation.inputs) {
    row.emplace_back();
    for (std::size_t lane = 0; lane < input.lanes.size(); ++lane)
      row.back().push_back(zeroOf(input.type.laneType(lane)));
  }
  return row;
}

Scalars resultsOf(const Obligation& obligation) {
  Scalars results;
  for (const auto& [type, lane] : resultOf(obligation, Side::Source))
    results.push_back(zeroOf(type));
  return results;
}

bool Possible::operator()(Term condition) {
  if (condition.isConstant())
    return !condition.isZero();
  if (!known_.contains(condition))
    known_.insert({condition, search(condition)});
  return known_.at(condition);
}

bool Possible::search(Term condition) {
  if (Evaluator(Model()).holds(condition))
    return true;
  // Float circuits are large, and fixing the one-bit choices mostly folds them away.
  std::vector<Term> floats = subterms(condition);
  std::erase_if(floats, [](Term term) { return !isFloatOp(term.op()); });
  for (Term choice : variablesOf(floats))
    if (choice.width() == 1)
      return llvm::any_of(std::array{false, true}, [&](bool value) {
        Substitution fixed;
        fixed.set(choice, condition.graph().boolean(value));
        return (*this)(fixed(condition));
      });
  Budget budget{Deadline::after(Deadline::Seconds(20))};
  const Answer answer = solveWithBits(condition, budget);
  if (!answer.isKnown())
    throw std::runtime_error("the solver cannot tell what the choices allow");
  return answer.satisfiable == Satisfiable::Yes;
}

} // namespace assay::oracles
