/// An induction over the walk. Before each step, the rows that come earlier in row-major order are
/// right, which says nothing before the first step. The theorem is that a step keeps this true, and
/// that after the last step all rows are right. What the op gives on the operands' rows at a
/// position is an unknown function of that position; the instances check each op of the table.

#include "rules/mlir/nd_vector/theorem.h"

#include "encoders/term/build.h"
#include "rules/mlir/statement.h"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>

#include <bit>

namespace assay::nd_vectors {
namespace {

Term isWithin(Graph& graph, const Position& position, const Position& sizes) {
  Term within = graph.boolean(true);
  for (auto [index, size] : llvm::zip_equal(position, sizes))
    within &= ult(index, size);
  return within;
}

Term comesBefore(Graph& graph, const Position& first, const Position& second) {
  Term before = graph.boolean(false);
  for (auto [left, right] : llvm::reverse(llvm::zip_equal(first, second)))
    before = ite(eq(left, right), before, ult(left, right));
  return before;
}

Obligation stateStep(Graph& graph, unsigned rank, Flaw flaw) {
  Statement statement(graph, std::bit_width(maxRows));
  const Position sizes = statement.numbers("sizes", rank - 1);
  const Position current = statement.numbers("current position", rank - 1);
  const Position any = statement.numbers("observed position", rank - 1);
  statement.assume(isWithin(graph, current, sizes) & isWithin(graph, any, sizes));
  const auto wanted = statement.unknownFunction("op on the rows");
  const auto unwritten = statement.unknownFunction("unwritten row");

  const Step step = stepAt(current, sizes, flaw);
  const Term isEarlier = comesBefore(graph, any, current);
  const Lane before = ite(isEarlier, wanted(any), unwritten(any));
  const Lane after = ite(isEarlier | comesBefore(graph, current, any), before, wanted(step.read));
  statement.claim("the observed row", wanted(any), after,
                  step.isLast | comesBefore(graph, any, step.next));
  statement.claim("whether the next position exists", definedLane(graph.boolean(true)),
                  definedLane(isWithin(graph, step.next, sizes)), ~step.isLast);
  return std::move(statement).finish();
}

} // namespace

void addTheorems(ProofPlan& plan, Flaw flaw) {
  for (unsigned rank = 2; rank <= 6; ++rank)
    plan.theorems.push_back(
        {fmt::format("a step at rank {}", rank),
         [=](Graph& graph, const EncodingOptions&) { return stateStep(graph, rank, flaw); }});
}

} // namespace assay::nd_vectors
